version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    # Imports run one way: docs/architecture.md has the layers.
    depguard:
      rules:
        leaves:
          files: ["**/internal/{problem,platform,near,english,calendar,textfile,atomicfile,terminal,weblink,version,demo}/**", "!$test"]
          deny: [{pkg: ctc-mcp/}]
        jsonc:
          files: ["**/internal/jsonc/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/config
            - pkg: ctc-mcp/internal/spec
            - pkg: ctc-mcp/internal/cache
            - pkg: ctc-mcp/internal/repo
            - pkg: ctc-mcp/internal/results
            - pkg: ctc-mcp/internal/gitlab
            - pkg: ctc-mcp/internal/registry
            - pkg: ctc-mcp/internal/scan
            - pkg: ctc-mcp/internal/specstore
            - pkg: ctc-mcp/internal/template
            - pkg: ctc-mcp/internal/marker
            - pkg: ctc-mcp/internal/coverage
            - pkg: ctc-mcp/internal/report
            - pkg: ctc-mcp/internal/service
            - pkg: ctc-mcp/internal/tools
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        readers:
          files: ["**/internal/{config,spec,cache,repo,results}/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/gitlab
            - pkg: ctc-mcp/internal/registry
            - pkg: ctc-mcp/internal/scan
            - pkg: ctc-mcp/internal/specstore
            - pkg: ctc-mcp/internal/template
            - pkg: ctc-mcp/internal/marker
            - pkg: ctc-mcp/internal/coverage
            - pkg: ctc-mcp/internal/report
            - pkg: ctc-mcp/internal/service
            - pkg: ctc-mcp/internal/tools
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        engines:
          files: ["**/internal/{gitlab,registry,scan}/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/specstore
            - pkg: ctc-mcp/internal/template
            - pkg: ctc-mcp/internal/marker
            - pkg: ctc-mcp/internal/coverage
            - pkg: ctc-mcp/internal/report
            - pkg: ctc-mcp/internal/service
            - pkg: ctc-mcp/internal/tools
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        domain:
          files: ["**/internal/{library,template,marker,coverage}/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/report
            - pkg: ctc-mcp/internal/service
            - pkg: ctc-mcp/internal/tools
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        report:
          files: ["**/internal/report/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/service
            - pkg: ctc-mcp/internal/tools
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        service:
          files: ["**/internal/service/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/tools
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        tools:
          files: ["**/internal/tools/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/setup
            - pkg: ctc-mcp/internal/cli
        setup:
          files: ["**/internal/setup/**", "!$test"]
          deny:
            - pkg: ctc-mcp/internal/cli
        testenv:
          files: ["**/internal/**", "!$test"]
          deny:
            - {pkg: ctc-mcp/internal/testenv, desc: only tests import it}
            - {pkg: ctc-mcp/internal/specfile/spectest, desc: only tests import it}
        mcp-library:
          files: ["**/internal/**", "!**/internal/tools/**", "!$test"]
          deny: [{pkg: github.com/mark3labs/mcp-go, desc: only internal/tools imports it}]
        yaml-library:
          files: ["**/internal/**", "!**/internal/specfile/**", "!$test"]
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
      checks: [all]
    revive:
      enable-default-rules: true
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
