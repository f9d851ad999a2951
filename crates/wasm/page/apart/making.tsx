// Making a match on the host, and its links.

import { Rejected } from "mitraille";
import type { Opened } from "mitraille/types/results";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { address } from "../common/address.js";
import { useAsked } from "../common/asked.js";
import { usePage } from "../common/context.js";
import { KeptList } from "../common/kept-list.js";
import { Rejection } from "../common/rules.js";
import { newId } from "../common/seed.js";
import { linkTo, opened, post } from "./host.js";
import { type Made, made, seats } from "./kept.js";

/** The last that was made, for a browser that can keep nothing. */
let latest: { id: string; value: Made } | undefined;

/** For the scenario that is chosen, and has been `shown` to open. */
export function Making({ file, settings, shown }: { file: string; settings?: string; shown?: Opened }) {
  const { language, words } = usePage();
  const [key, setKey] = useState("");
  const [failure, setFailure] = useState<Rejected | "cutOff">();

  async function make(event: Event): Promise<void> {
    event.preventDefault();
    const body = { file, settings, players: ["human", "human"] };
    const answer = await post<Pick<Made, "invitations" | "spectator">>("matches", key.trim(), {
      language,
      body,
    });
    const links = answer && opened(answer);
    if (!links || links instanceof Rejected) return setFailure(links ?? "cutOff");
    const armies = shown?.names.sides ?? [];
    latest = { id: newId(), value: { ...links, armies, title: shown?.title ?? armies.join(" – ") } };
    await made.write({ ...latest, revision: latest.id, changed: Date.now() }, undefined);
    address.note("table", `made=${latest.id}`, true);
  }

  return (
    <form class="card apart" onSubmit={make}>
      <h2>{words.apart}</h2>
      <p>{words.apartHelp}</p>
      {failure === "cutOff" ? (
        <p role="alert">{words.hostUnreached}</p>
      ) : (
        failure && <Rejection of={failure} />
      )}
      <div class="row">
        <label class="field wide">
          {words.hostKey}
          <input
            type="password"
            value={key}
            required
            onInput={(event) => setKey(event.currentTarget.value)}
          />
        </label>
        <button type="submit" disabled={!shown}>
          {words.makeMatch}
        </button>
      </div>
    </form>
  );
}

/** The seats that this browser has, and the matches that it made. */
export function Matches() {
  const { words } = usePage();
  return (
    <>
      <KeptList
        heading={words.yourMatches}
        shelf={seats}
        only={({ value }) => Boolean(value.token)}
        describe={({ title, army }) => [title ?? words.apart, army ?? ""]}
        onOpen={({ id }) => address.note("table", `seat=${id}`, true)}
      />
      <KeptList
        heading={words.yourInvitations}
        shelf={made}
        describe={({ title }) => [title, ""]}
        onOpen={({ id }) => address.note("table", `made=${id}`, true)}
      />
    </>
  );
}

export function Links({ id }: { id: string }) {
  const { words } = usePage();
  const found = useAsked(
    async () => ({ links: (latest?.id === id ? latest : await made.find(id))?.value }),
    [id],
  );
  if (!found) return <p class="waiting">{words.loading}</p>;
  const { links } = found;
  return (
    <div class="page">
      <div class="card apart">
        <h2>{links?.title ?? words.apart}</h2>
        <p>{links ? words.linksHelp : words.noSuchSeat}</p>
        {links?.invitations.map((invitation, side) => (
          <Link key={invitation} label={links.armies[side] ?? ""} to={linkTo("join", invitation)}>
            <button type="button" onClick={() => address.note("table", `join=${invitation}`, true)}>
              {words.playThisSide}
            </button>
          </Link>
        ))}
        {links && <Link label={words.spectators} to={linkTo("token", links.spectator)} />}
        <button type="button" class="quiet" onClick={() => address.note("table", undefined, true)}>
          {words.allGames}
        </button>
      </div>
    </div>
  );
}

export function Link({ label, to, children }: { label: string; to: string; children?: ComponentChildren }) {
  const { words } = usePage();
  const [isCopied, setCopied] = useState(false);
  return (
    <div class="row link">
      <label class="field wide">
        {label}
        <input readOnly value={to} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {/* There is none at an address that is not secure. */}
      {navigator.clipboard && (
        <button
          type="button"
          onClick={() =>
            navigator.clipboard.writeText(to).then(
              () => setCopied(true),
              () => {},
            )
          }
        >
          {isCopied ? words.copied : words.copy}
        </button>
      )}
      {children}
    </div>
  );
}
