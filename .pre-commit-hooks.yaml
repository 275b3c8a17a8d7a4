- id: wirepin-check
  name: wirepin check
  description: Check cassettes against the Responses API contract, and look for credentials in them.
  # A commit may hold only cassettes of other APIs, which is no reason to refuse it.
  entry: wirepin check --allow-empty
  language: python
  files: '(^|/)(\w*cassettes?|_?vcr)/.*\.(ya?ml|json|toml|har)(\.gz)?$'
  require_serial: true
