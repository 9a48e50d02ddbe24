// What wasm-bindgen makes of src/lib.rs.
export default function load(): Promise<unknown>;
export class Question {
  constructor(text: string);
  step(): string;
  free(): void;
}
