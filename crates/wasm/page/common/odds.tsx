import type { Language } from "mitraille";
import type { Chance, OddsReport } from "mitraille/types/results";
import { useAsked } from "./asked.js";
import { usePage } from "./context.js";
import { capitalised } from "./text.js";

/** The longest fraction that is shown, and the longest on a phone. */
const LONGEST_FRACTION = 13;
const SHORT_FRACTION = 6;
/** A summary gives so many outcomes. */
const LIKELIEST = 3;

/** Either term of a fraction may be too large for a number. */
function shareOf(fraction: string): number {
  const [numerator = 0n, denominator = 1n] = fraction.split("/").map(BigInt);
  return Number((numerator * 1_000_000n) / denominator) / 1_000_000;
}

/** Rounding never makes an outcome look impossible, or certain. */
function percentage(fraction: string, language: Language): string {
  const { format } = new Intl.NumberFormat(language, { style: "percent", minimumFractionDigits: 1 });
  const share = shareOf(fraction);
  if (share < 0.001) return `<${format(0.001)}`;
  return share > 0.999 && share < 1 ? `>${format(0.999)}` : format(share);
}

function Bars({ outcomes, label }: { outcomes: Chance[]; label: string }) {
  const { language } = usePage();
  const largest = outcomes.reduce((most, { probability }) => Math.max(most, shareOf(probability)), 0);
  return (
    <table class="odds" aria-label={label}>
      <tbody>
        {outcomes.map(({ text, probability }, index) => (
          <tr key={index} title={probability}>
            <th scope="row">{capitalised(text)}</th>
            <td class="bar">
              <div style={{ width: `${(100 * shareOf(probability)) / largest}%` }} />
            </td>
            <td class="percentage">{percentage(probability, language)}</td>
            <td class="fraction">
              {probability.length <= LONGEST_FRACTION && (
                <span class={probability.length > SHORT_FRACTION ? "long" : undefined}>{probability}</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A bar for each outcome. Where there are more than the `most`, the likeliest come first, and the list unfolds below. */
export function OddsChart({ odds: { outcomes }, most }: { odds: OddsReport; most: number }) {
  const { words } = usePage();
  if (outcomes.length <= most) return <Bars outcomes={outcomes} label={words.odds} />;
  const likeliest = outcomes.toSorted((one, other) => shareOf(other.probability) - shareOf(one.probability));
  return (
    <>
      <Bars outcomes={likeliest.slice(0, LIKELIEST)} label={words.likeliest} />
      <details class="set">
        <summary>{words.allOutcomes(outcomes.length)}</summary>
        <Bars outcomes={outcomes} label={words.odds} />
      </details>
    </>
  );
}

/** The books and house rules that the odds rest on. */
export function Grounds({ odds, ruleset }: { odds: OddsReport; ruleset: string }) {
  const page = usePage();
  const labels = useAsked(
    () => Promise.all(odds.house_rules.map(async (id) => (await page.rule(ruleset, id))?.label ?? id)),
    [page, odds, ruleset],
  );
  return (
    <>
      {odds.sources?.map((title) => (
        <p class="note" key={title}>
          {page.words.restsOn} {title}
        </p>
      ))}
      {labels && labels.length > 0 && (
        <p class="note">
          {page.words.restsOnHouseRules} {labels.join(", ")}
        </p>
      )}
    </>
  );
}
