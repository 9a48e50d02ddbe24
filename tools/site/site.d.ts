// What wasm-bindgen makes of src/lib.rs.
export default function load(): Promise<unknown>;
export function answer(question: string): string;
