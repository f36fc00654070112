version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    staticcheck:
      # ST1005 bans sentences in errors; ours are sentences on purpose: the cause, then the cure.
      checks: [all, -ST1005]
    revive:
      enable-default-rules: true
      rules:
        - name: error-strings
          disabled: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # The frozen client is a deliberate choice, kept behind one package.
      - path: internal/gitlab/
        text: "SA1019.*go-gitlab"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
