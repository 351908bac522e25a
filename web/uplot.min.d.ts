// "make vendor" bundles this.
export { default } from "uplot";
