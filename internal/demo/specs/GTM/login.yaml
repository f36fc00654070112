collectionId: TC-AUTH-001
team: GTM
feature: login
requirementsUrl: https://tracker.example.com/browse/AUTH-7
testCases:
  - id: TC-AUTH-001-TC01
    description: User logs in with a valid email and password
    priority: P1
    testType: UI
    given:
      - User has an account
      - The login screen is open
    when:
      - User enters their email and password
      - User taps Log in
    then:
      - The home screen appears
      - Their saved homes are loaded
    designUrl: https://design.example.com/file/login
    lastUpdated: 2025-02-10
    tags: [smoke]

  - id: TC-AUTH-001-TC02
    description: Wrong password shows an error and keeps the email
    priority: P1
    testType: UI
    given:
      - The login screen is open
    when:
      - User submits a known email with a wrong password
    then:
      - An error says that the email or password is incorrect
      - The email stays filled in and the password is cleared

  - id: TC-AUTH-001-TC03
    description: Account is locked after five failed attempts
    priority: P1
    testType: Bare Integration
    given:
      - User has failed to log in four times in a row
    when:
      - User submits a wrong password again
    then:
      - Logging in is refused for 15 minutes
      - An email tells the user about the lock
    tags: [security]
    risk: Credential stuffing
