version: "2"
linters:
  enable: [depguard, errorlint, gocritic, nilerr, revive, unconvert, unparam]
  settings:
    # Each floor of internal/ imports only from itself and the floors below.
    depguard:
      rules:
        base:
          files: ["**/internal/base/**", "!$test"]
          deny:
            - { pkg: slopelab, desc: it is on a higher floor }
          allow: [slopelab/internal/base]
          list-mode: lax
        format:
          files: ["**/internal/format/**", "**/physics/*.go", "**/fixture/*.go", "**/trace/*.go", "!$test"]
          deny:
            - { pkg: slopelab/internal/game, desc: it is on a higher floor }
            - { pkg: slopelab/game, desc: it is on a higher floor }
            - { pkg: slopelab/internal/study, desc: it is on a higher floor }
            - { pkg: slopelab/internal/present, desc: it is on a higher floor }
        game:
          files: ["**/game/**", "!$test"]
          deny:
            - { pkg: slopelab/internal/study, desc: it is on a higher floor }
            - { pkg: slopelab/internal/present, desc: it is on a higher floor }
        study:
          files: ["**/internal/study/**", "!$test"]
          deny:
            - { pkg: slopelab/internal/present, desc: it is on a higher floor }
        lab:
          files: ["**/internal/**", "**/game/**", "**/physics/*.go", "**/fixture/*.go", "**/trace/*.go", "**/wasm/**", "!$test"]
          deny:
            - { pkg: slopelab/lab, desc: it is on a higher floor }
        scene:
          files: ["**/internal/present/scene/**"]
          deny:
            - { pkg: slopelab/internal/study/edit, desc: the scene only draws }
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: unused-parameter
        - name: var-naming
  exclusions:
    rules:
      # The JSON library has this option, and staticcheck does not know it yet.
      - { linters: [staticcheck], text: "SA5008: invalid appearance of unknown `embed` tag option" }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [slopelab]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
