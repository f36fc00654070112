team: MM
feature: Login
testCases:
  - id: C1
    description: Sign in
    priority: P1
    when:
      - Open the app
      - Sign in
    then:
      - Home is shown
    notes: Needs an account

  - id: C2
    description: Sign out
    priority: P3
    when:
      - Tap Sign out
    then:
      - The login screen is shown
