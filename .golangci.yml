version: "2"
linters:
  enable: [errorlint, gocritic, nilerr, revive, unconvert, unparam]
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: unused-parameter
        - name: var-naming
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [slopelab]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
