version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    # Imports run one way: docs/architecture.md has the layers.
    depguard:
      rules:
        leaves:
          files: ["**/internal/problem/**", "**/internal/platform/**", "**/internal/near/**", "**/internal/english/**", "**/internal/textfile/**", "**/internal/atomicfile/**", "**/internal/terminal/**", "**/internal/weblink/**", "**/internal/version/**", "**/internal/demo/**", "!$test"]
          deny: [{pkg: ctc-mcp/, desc: a leaf imports nothing of ours}]
        jsonc:
          files: ["**/internal/jsonc/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo]
        readers:
          files: ["**/internal/config/**", "**/internal/spec/**", "**/internal/cache/**", "**/internal/repo/**", "**/internal/results/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/spec/]
        engines:
          files: ["**/internal/gitlab/**", "**/internal/registry/**", "**/internal/scan/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/config, ctc-mcp/internal/spec, ctc-mcp/internal/cache, ctc-mcp/internal/repo$, ctc-mcp/internal/results, ctc-mcp/internal/registry/, ctc-mcp/internal/gitlab$]
        domain:
          files: ["**/internal/library/**", "**/internal/template/**", "**/internal/marker/**", "**/internal/coverage/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/config, ctc-mcp/internal/spec, ctc-mcp/internal/cache, ctc-mcp/internal/repo$, ctc-mcp/internal/results, ctc-mcp/internal/gitlab, ctc-mcp/internal/registry, ctc-mcp/internal/scan]
        report:
          files: ["**/internal/report/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/config, ctc-mcp/internal/spec, ctc-mcp/internal/cache, ctc-mcp/internal/repo$, ctc-mcp/internal/results, ctc-mcp/internal/gitlab, ctc-mcp/internal/registry, ctc-mcp/internal/scan, ctc-mcp/internal/library, ctc-mcp/internal/template, ctc-mcp/internal/marker, ctc-mcp/internal/coverage]
        service:
          files: ["**/internal/service/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/config, ctc-mcp/internal/spec, ctc-mcp/internal/cache, ctc-mcp/internal/repo$, ctc-mcp/internal/results, ctc-mcp/internal/gitlab, ctc-mcp/internal/registry, ctc-mcp/internal/scan, ctc-mcp/internal/library, ctc-mcp/internal/template, ctc-mcp/internal/marker, ctc-mcp/internal/coverage, ctc-mcp/internal/report]
        tools:
          files: ["**/internal/tools/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/config, ctc-mcp/internal/spec, ctc-mcp/internal/cache, ctc-mcp/internal/repo$, ctc-mcp/internal/results, ctc-mcp/internal/gitlab, ctc-mcp/internal/registry, ctc-mcp/internal/scan, ctc-mcp/internal/library, ctc-mcp/internal/template, ctc-mcp/internal/marker, ctc-mcp/internal/coverage, ctc-mcp/internal/report, ctc-mcp/internal/service]
        setup:
          files: ["**/internal/setup/**", "!$test"]
          list-mode: lax
          deny: [{pkg: ctc-mcp/, desc: a package imports only from the layers before it}]
          allow: [ctc-mcp/internal/problem, ctc-mcp/internal/platform, ctc-mcp/internal/near, ctc-mcp/internal/english, ctc-mcp/internal/textfile, ctc-mcp/internal/atomicfile, ctc-mcp/internal/terminal, ctc-mcp/internal/weblink, ctc-mcp/internal/version, ctc-mcp/internal/demo, ctc-mcp/internal/jsonc, ctc-mcp/internal/config, ctc-mcp/internal/spec, ctc-mcp/internal/cache, ctc-mcp/internal/repo$, ctc-mcp/internal/results, ctc-mcp/internal/gitlab, ctc-mcp/internal/registry, ctc-mcp/internal/scan, ctc-mcp/internal/library, ctc-mcp/internal/template, ctc-mcp/internal/marker, ctc-mcp/internal/coverage, ctc-mcp/internal/report, ctc-mcp/internal/service, ctc-mcp/internal/tools]
        testenv:
          files: ["**/internal/**", "!$test"]
          deny: [{pkg: ctc-mcp/internal/testenv, desc: only tests import it}]
        mcp-library:
          files: ["**/internal/**", "!**/internal/tools/**", "!$test"]
          deny: [{pkg: github.com/mark3labs/mcp-go, desc: only internal/tools imports it}]
        yaml-library:
          files: ["**/internal/**", "!**/internal/spec/**", "!$test"]
          deny: [{pkg: gopkg.in/yaml.v3, desc: only internal/spec imports it}]
        gitlab-library:
          files: ["**/internal/**", "!**/internal/gitlab/**", "!$test"]
          deny: [{pkg: github.com/xanzy/go-gitlab, desc: only internal/gitlab imports it}]
        fuzzy-library:
          files: ["**/internal/**", "!**/internal/near/**", "!$test"]
          deny: [{pkg: github.com/sahilm/fuzzy, desc: only internal/near imports it}]
        cobra-library:
          files: ["**/internal/**", "!**/internal/cli/**", "!$test"]
          deny: [{pkg: github.com/spf13/, desc: only internal/cli imports it}]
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
