collectionId: TC-SESSION-002
team: GTM
feature: login
requirementsUrl: https://tracker.example.com/browse/AUTH-31
testCases:
  - id: TC-SESSION-002-TC01
    description: Expired access token is refreshed silently
    priority: P1
    testType: Bare Integration
    given:
      - The access token has expired
      - The refresh token is still valid
    when:
      - The app makes two requests at once
    then:
      - The token is refreshed only once
      - Both requests succeed
    tags: [security]

  - id: TC-SESSION-002-TC02
    description: Logging out clears personal data from the device
    priority: P1
    testType: Bare Integration
    given:
      - User is signed in and has saved homes
    when:
      - User logs out
    then:
      - Tokens, saved homes and cached messages are deleted
      - Push notifications stop
    tags: [security]

  - id: TC-SESSION-002-TC03
    description: User resets a forgotten password by email link
    priority: P2
    testType: UI
    given:
      - User has asked for a reset link
    when:
      - User opens the link and chooses a new password
    then:
      - User is signed in
      - Sessions on other devices end

  - id: TC-SESSION-002-TC04
    description: User unlocks the app with Face ID
    priority: P2
    testType: UI
    given:
      - User has turned on Face ID in the settings
    when:
      - User returns to the app and is recognised
    then:
      - The last screen reappears with no password prompt
    platforms: [ios]

  - id: TC-SESSION-002-TC05
    description: Login from a new device asks for a one-time code
    priority: P2
    testType: Bare Integration
    given:
      - User has turned on two-step verification
    when:
      - User logs in on a device not seen before
    then:
      - A six-digit code is sent to their phone
      - No session starts until the code is entered
    tags: [security]

  - id: TC-SESSION-002-TC06
    description: Login screen fits the largest text size
    priority: P3
    testType: Snapshot
    given:
      - The system text size is at its largest
    when:
      - The login screen is shown
    then:
      - No label is clipped or overlaps another
    tags: [accessibility]

  - id: TC-SESSION-002-TC07
    description: User recovers an account with security questions
    priority: P3
    testType: UI
    given:
      - User set up security questions
    when:
      - User answers both questions correctly
    then:
      - User may choose a new password
    status: deprecated
