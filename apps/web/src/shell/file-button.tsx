import { Icon } from "../art/icon.js";

/** A button that asks for a JSON file. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  return (
    <label class="button">
      <Icon name="open" />
      {label}
      <input
        class="unseen"
        type="file"
        accept=".json,application/json"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Emptied, so that choosing the same file again is noticed.
          input.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
