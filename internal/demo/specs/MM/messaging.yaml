collectionId: TC-MSG-FUNC-001
team: MM
feature: messaging
requirementsUrl: https://tracker.example.com/browse/MSG-42
testCases:
  - id: TC-MSG-FUNC-001-TC01
    description: User sends text message successfully
    priority: P1
    testType: Bare Integration
    given: [User is signed in, A conversation is open]
    when: [User sends a text]
    then: [The text appears in the thread]
    designUrl: https://design.example.com/file/abc
    lastUpdated: 2025-01-15
    tags: [smoke]
    formerIds: [TC-MSG-001-TC01]

  - id: TC-MSG-FUNC-001-TC02
    description: Message written offline is sent when the connection returns
    priority: P1
    testType: Bare Integration
    given:
      - A conversation is open
      - The device is offline
    when:
      - User sends a text
      - The connection returns
    then:
      - The message shows as pending until then
      - The message is delivered exactly once
    tags: [offline]

  - id: TC-MSG-FUNC-001-TC03
    description: User retries a message that failed to send
    priority: P1
    testType: Bare Integration
    given:
      - The server rejected the last message
    when:
      - User taps Retry on that message
    then:
      - The message is sent again
      - It keeps its place in the thread

  - id: TC-MSG-FUNC-001-TC04
    description: User attaches a photo to a message
    priority: P2
    testType: Bare Integration
    given:
      - A conversation is open
      - User has allowed access to photos
    when:
      - User picks a photo and sends it
    then:
      - The photo is uploaded without its location data
      - A thumbnail appears in the thread
    tags: [attachments]

  - id: TC-MSG-FUNC-001-TC05
    description: Attachment over the size limit is refused
    priority: P2
    testType: Bare Integration
    given:
      - A conversation is open
    when:
      - User attaches a file larger than 25 MB
    then:
      - Nothing is uploaded
      - An error names the 25 MB limit
    lastUpdated: 2025-03-04
    tags: [attachments]

  - id: TC-MSG-FUNC-001-TC06
    description: Opening a conversation marks its messages as read
    priority: P2
    testType: Bare Integration
    given:
      - A conversation has three unread messages
    when:
      - User opens the conversation
    then:
      - The unread count of the inbox drops by three
      - The agent gets a read receipt

  - id: TC-MSG-FUNC-001-TC07
    description: Urgent message falls back to SMS without a data connection
    priority: P3
    testType: Bare Integration
    given:
      - The device has mobile signal but no data
      - User has agreed to SMS fallback
    when:
      - User sends a message marked urgent
    then:
      - The message goes out by SMS
      - The thread labels it as sent by SMS
    tags: [offline]

  - id: TC-MSG-FUNC-001-TC08
    description: Blocked sender can no longer reach the user
    priority: P1
    testType: Bare Integration
    given:
      - User has blocked a sender
    when:
      - That sender writes to the user
    then:
      - No message appears in the inbox
      - No push notification is shown
    requirementsUrl: https://tracker.example.com/browse/MSG-77
    tags: [safety]

  - id: TC-MSG-FUNC-001-TC09
    description: User schedules a message for later
    priority: P3
    testType: Bare Integration
    given:
      - A conversation is open
    when:
      - User writes a text and picks tomorrow at 9 am
    then:
      - The message waits under Scheduled until that time
    status: draft
