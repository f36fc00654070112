collectionId: TC-TOUR-001
team: TBEX
feature: touring
requirementsUrl: https://tracker.example.com/browse/TOUR-112
testCases:
  - id: TC-TOUR-001-TC01
    description: Buyer books an in-person tour
    priority: P1
    testType: Bare Integration
    given:
      - A listing has a free slot on Saturday at 10 am
    when:
      - Buyer requests that slot
    then:
      - The tour appears under Upcoming
      - The agent is notified
    lastUpdated: 2025-04-22
    tags: [smoke]
    formerIds: [TC-VISIT-001-TC01]

  - id: TC-TOUR-001-TC02
    description: Slot taken by another buyer cannot be booked twice
    priority: P1
    testType: Bare Integration
    given:
      - Buyer has chosen a slot
      - Another buyer books it first
    when:
      - Buyer confirms the request
    then:
      - The request is refused
      - The three nearest free slots are offered

  - id: TC-TOUR-001-TC03
    description: Buyer reschedules an upcoming tour
    priority: P2
    testType: Bare Integration
    given:
      - Buyer has a confirmed tour
    when:
      - Buyer moves it to another free slot
    then:
      - The tour shows the new time
      - The old slot is free again

  - id: TC-TOUR-001-TC04
    description: Buyer cancels a tour
    priority: P1
    testType: Bare Integration
    given:
      - Buyer has a tour tomorrow
    when:
      - Buyer cancels it and gives a reason
    then:
      - The tour leaves the Upcoming list
      - Its reminder is removed

  - id: TC-TOUR-001-TC05
    description: Tour times are shown in the time zone of the listing
    priority: P2
    testType: Bare Integration
    given:
      - Buyer is in New York
      - The listing is in Seattle
    when:
      - Buyer looks at the free slots
    then:
      - Each time is in Pacific Time and says so

  - id: TC-TOUR-001-TC06
    description: Reminder arrives an hour before the tour
    priority: P2
    testType: Bare Integration
    given:
      - Buyer has a tour at 3 pm and allows notifications
    when:
      - The clock reaches 2 pm
    then:
      - A notification gives the address and a link to directions
    tags: [notifications]

  - id: TC-TOUR-001-TC07
    description: Buyer joins a video tour from the app
    priority: P2
    testType: UI
    given:
      - A video tour starts within five minutes
    when:
      - Buyer taps Join
    then:
      - The call opens with the microphone muted
    designUrl: https://design.example.com/file/video-tour

  - id: TC-TOUR-001-TC08
    description: Confirmation card shows the agent, address and time
    priority: P3
    testType: Snapshot
    given:
      - An agent has confirmed a tour
    when:
      - The confirmation card is shown
    then:
      - The photo of the agent, the address and the time match the design
    designUrl: https://design.example.com/file/tour-card

  - id: TC-TOUR-001-TC09
    description: Smart lock opens for a self-guided tour
    priority: P2
    testType: UI
    given:
      - Buyer stands at the door during their slot
    when:
      - Buyer taps Unlock
    then:
      - The door unlocks within three seconds
    status: manual
    equipment: Bluetooth lock on the test bench
