// A bundle of its own, `#yaml`, since few tasks need it.
export { parse } from "yaml";
