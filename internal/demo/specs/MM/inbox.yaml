collectionId: TC-MSG-UI-001
team: MM
feature: messaging
requirementsUrl: https://tracker.example.com/browse/MSG-58
designUrl: https://design.example.com/file/inbox
testCases:
  - id: TC-MSG-UI-001-TC01
    description: Inbox lists the newest conversation first
    priority: P1
    testType: UI
    given:
      - User has conversations with three agents
    when:
      - A reply arrives in the oldest conversation
    then:
      - That conversation moves to the top of the inbox
      - It shows an unread badge
    tags: [smoke]

  - id: TC-MSG-UI-001-TC02
    description: Swiping a conversation archives it
    priority: P2
    testType: UI
    given:
      - The inbox is open
    when:
      - User swipes a conversation to the left
    then:
      - The conversation moves to Archived
      - Undo is offered for five seconds

  - id: TC-MSG-UI-001-TC03
    description: Empty inbox invites the user to contact an agent
    priority: P3
    testType: Snapshot
    given:
      - User has no conversations
    when:
      - The inbox is shown in the light and dark themes
    then:
      - The empty state and its Find an agent button match the design

  - id: TC-MSG-UI-001-TC04
    description: User replies from a notification without opening the app
    priority: P2
    testType: UI
    given:
      - The app is in the background
      - A message notification is showing
    when:
      - User types a reply in the notification
    then:
      - The reply is sent
      - The notification is dismissed
    platforms: [android]
    tags: [notifications]
