// A chart of the settings, as a grid. The engine reads the cells, so they take whatever a file does.

import { parse } from "@decimalturn/toml-patch";
import { tsvParseRows } from "d3-dsv";
import { useRef } from "preact/hooks";
import { usePage } from "../common/context.js";

export interface Chart {
  dice: string | string[];
  rows: string | { from: number; results: unknown[] }[];
}

type Grid = string[][];

function cellOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return Object.entries(value)
    .map(([key, part]) => `${key} = ${JSON.stringify(part)}`)
    .join(", ");
}

/** A number, a flag or a table, if it reads as one; or else words. */
function resultOf(cell: string): unknown {
  try {
    const isTable = cell.includes("=");
    return isTable || /^(-?\d+|true|false)$/.test(cell)
      ? parse(`it = ${isTable ? `{ ${cell} }` : cell}`).it
      : cell;
  } catch {
    return cell;
  }
}

function gridOf(rows: Chart["rows"]): Grid {
  if (Array.isArray(rows)) return rows.map((row) => [row?.from, ...[row?.results].flat()].map(cellOf));
  const text = String(rows);
  const between = ["\t", "|", ";", ","].find((sign) => text.includes(sign)) ?? / +/;
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  return lines.map((line) => line.split(between).map((cell) => cell.trim()));
}

/** Empty rows and columns are only room to type in. Headings, and scores such as `5-7`, are read only from text. */
function rowsOf(grid: Grid): Chart["rows"] {
  const width = Math.max(...grid.map((row) => row.findLastIndex((cell) => cell.trim()) + 1));
  const rows = grid
    .map((row) => Array.from({ length: width }, (_, column) => row[column]?.trim() ?? ""))
    .filter((row) => row.some(Boolean));
  return rows.every(([score = ""]) => /^-?\d+$/.test(score))
    ? rows.map(([score, ...results]) => ({ from: Number(score), results: results.map(resultOf) }))
    : rows.map((row) => `${row.join(" | ")}\n`).join("");
}

export function ChartGrid({
  label,
  chart,
  onChange,
}: {
  label: string;
  chart: Chart;
  onChange: (chart: Chart) => void;
}) {
  const { words } = usePage();
  // The file drops spaces and empty rows, which must stay in the grid while it is typed in.
  const typed = useRef<Grid>(undefined);
  const cells =
    typed.current && JSON.stringify(rowsOf(typed.current)) === JSON.stringify(chart.rows)
      ? typed.current
      : gridOf(chart.rows);
  const width = Math.max(1, ...cells.map((row) => row.length));
  const grid = [...cells, []].map((row) =>
    Array.from({ length: width + 1 }, (_, column) => row[column] ?? ""),
  );

  /** A block that is put in the first cell replaces the whole chart. */
  function put(block: Grid, top: number, left: number): void {
    const isWhole = top === 0 && left === 0 && block.length > 1;
    const changed = isWhole ? [] : cells.map((row) => [...row]);
    for (const [down, row] of block.entries()) {
      const old = changed[top + down] ?? [];
      const length = Math.max(old.length, left + row.length);
      changed[top + down] = Array.from({ length }, (_, column) => row[column - left] ?? old[column] ?? "");
    }
    typed.current = changed;
    onChange({ ...chart, rows: rowsOf(changed) });
  }

  function paste(event: ClipboardEvent, top: number, left: number): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    put(tsvParseRows(text), top, left);
  }

  return (
    <div class="chart">
      <label class="field">
        {words.dice}
        <input
          value={[chart.dice].flat().join("+")}
          onInput={(event) => onChange({ ...chart, dice: event.currentTarget.value })}
        />
      </label>
      <div class="sheet">
        <table aria-label={label}>
          <thead>
            <tr>
              {grid[0]?.map((_, column) => (
                <th key={column} scope="col">
                  {column === 0 ? words.score : column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.map((row, top) => (
              <tr key={top}>
                {row.map((cell, left) => (
                  <td key={left}>
                    <input
                      aria-label={words.cell(top + 1, left)}
                      size={Math.max(3, cell.length)}
                      value={cell}
                      onInput={(event) => put([[event.currentTarget.value]], top, left)}
                      onPaste={(event) => paste(event, top, left)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">{words.chartHelp}</p>
    </div>
  );
}
