# Commands that get round a check, and commands that destroy work or data, by regular expression.
bypass:
  - '(?<!\S)--(?:no-verify|no-gpg-sign|skip-hooks|no-hooks|no-git-checks|skip-checks|no-check-certificate|dangerously-[\w-]+)(?!\S)'
  - '\bgit commit(?: \S+)* -[aqsv]*n[aqsvm]*(?!\S)|core\.hooksPath[= ]/dev/null|\bgh pr merge .*--admin'
  - '\b(?:HUSKY=0|LEFTHOOK=0|HUSKY_SKIP_HOOKS=|OVERCOMMIT_DISABLE=|NODE_TLS_REJECT_UNAUTHORIZED=0|GIT_SSL_NO_VERIFY=)|^SKIP=\S+ git '
  - '(?i:sslVerify|strict-ssl)[= ]false|\bsetenforce 0|\bcurl(?: \S+)* (?:-k|--insecure)(?!\S)|--allow-unauthenticated .*\binstall'
  - '(?<!\S)--(?:(?:skip|no|disable|ignore)[-=](?:tests?|checks?|lint|validat\w+|verification)|allow-dirty)(?!\S)'
  - '^(?=.*\b(?:deploy|publish|release)).*(?:-DskipTests|-Dmaven\.test\.skip|-x test\b)'
destructive:
  - '\bgit (?:-C \S+ )?(?:reset .*--hard|clean .*-\w*f|push .*(?:--force(?!-with)|-f\b|--delete)|branch -D|stash (?:drop|clear))'
  - '\bgit (?:-C \S+ )?(?:checkout (?:\S+ )?(?:--|\.)(?!\S)|restore (?!--staged))'
  - '\brm (?:-\S+ )*-\w*[rR]|\bfind .* -delete|(?i:remove-item .*-recurse)|\b(?:dropdb|mkfs|shred)\b|\bdd .*of=/dev/'
  - '\b(?i:drop (?:table|database|schema)|truncate table|flushall|flushdb)\b|\b(?:db|migrate)[: ](?:reset|drop|fresh|wipe)\b'
  - '\b(?:terraform|pulumi|cdk) destroy|\bkubectl delete|\bdocker (?:system|volume) (?:prune|rm)|compose .*down .*(?:-v\b|--volumes)'
# An edit that switches a check off for some lines.
suppression:
  - 'nolint|noqa|type: ?ignore|ts-(?:ignore|nocheck|expect-error)|(?:eslint|pylint|rubocop|swiftlint)[-:] ?disable|biome-ignore|#\[allow\(|@SuppressWarnings|nosec|\.skip\b|\bt\.Skip\('
