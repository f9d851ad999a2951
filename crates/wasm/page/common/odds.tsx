import type { Language } from "mitraille";
import type { OddsReport } from "mitraille/types/results";
import { usePage } from "./context.js";
import { capitalised } from "./text.js";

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

const LONGEST_FRACTION = 13;

/** A bar for each outcome. */
export function OddsChart({ odds }: { odds: OddsReport }) {
  const { language, words } = usePage();
  const largest = Math.max(...odds.outcomes.map(({ probability }) => shareOf(probability)));
  return (
    <>
      <table class="odds" aria-label={words.odds}>
        <tbody>
          {odds.outcomes.map(({ text, probability }, index) => (
            <tr key={index} title={probability}>
              <th scope="row">{capitalised(text)}</th>
              <td class="bar">
                <div style={{ width: `${(100 * shareOf(probability)) / largest}%` }} />
              </td>
              <td class="percentage">{percentage(probability, language)}</td>
              <td class="fraction">{probability.length <= LONGEST_FRACTION && probability}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {odds.sources?.map((title) => (
        <p class="note" key={title}>
          {words.restsOn} {title}
        </p>
      ))}
      {odds.house_rules.length > 0 && (
        <p class="note">
          {words.restsOnHouseRules} {odds.house_rules.join(", ")}
        </p>
      )}
    </>
  );
}
