import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc knows each file's globals, and finds the names that are not defined.
  { rules: { "no-undef": "off", eqeqeq: "error" } },
  // It must tell a browser that is too old so. `catch` needed a name in 2017.
  {
    files: ["site/app/cover.js"],
    languageOptions: { ecmaVersion: 2017 },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];
