// "make vendor" bundles these. The package has no types of its own.
// @ts-expect-error
export { applyPalette, GIFEncoder, quantize } from "gifenc";
