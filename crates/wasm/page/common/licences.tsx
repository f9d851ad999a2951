import { usePage } from "./context.js";

export function Licences() {
  return (
    <p class="licences">
      <a href="licences.txt" target="_blank" rel="noopener">
        {usePage().words.licences}
      </a>
    </p>
  );
}
