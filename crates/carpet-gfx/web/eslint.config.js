import js from "@eslint/js";

// tsc knows each file's globals, and finds the names that are not defined.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error" } }];
