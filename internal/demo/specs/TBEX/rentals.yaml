collectionId: TC-RENT-001
team: TBEX
feature: rentals
requirementsUrl: https://tracker.example.com/browse/RENT-205
testCases:
  - id: TC-RENT-001-TC01
    description: Renter filters listings by monthly rent
    priority: P1
    testType: Bare Integration
    given:
      - The search shows rentals from $900 to $4,000 a month
    when:
      - Renter sets a maximum of $2,000
    then:
      - Only rentals at or under $2,000 remain
    tags: [smoke]

  - id: TC-RENT-001-TC02
    description: Pet filter hides rentals that allow no dogs
    priority: P2
    testType: Bare Integration
    given:
      - Some rentals in the area allow no pets
    when:
      - Renter turns on Dogs allowed
    then:
      - Those rentals leave both the list and the map

  - id: TC-RENT-001-TC03
    description: Renter submits a rental application
    priority: P1
    testType: Bare Integration
    given:
      - Renter has filled in every part of the application
    when:
      - Renter submits it
    then:
      - The landlord receives the application
      - Its status is Under review

  - id: TC-RENT-001-TC04
    description: Unfinished application is restored after a restart
    priority: P2
    testType: Bare Integration
    given:
      - Renter has filled in half of an application
    when:
      - The app is closed and opened again
    then:
      - Every answer is still there
      - The form opens at the first empty field
    tags: [offline]

  - id: TC-RENT-001-TC05
    description: Declined card does not charge the application fee
    priority: P1
    testType: Bare Integration
    given:
      - The application is ready and its fee is due
    when:
      - Renter pays with a card that the bank declines
    then:
      - No fee is charged
      - Renter is asked for another card
    requirementsUrl: https://tracker.example.com/browse/RENT-260
    tags: [payments]
    risk: Double charge

  - id: TC-RENT-001-TC06
    description: Saved search alerts the renter to a new match
    priority: P2
    testType: Bare Integration
    given:
      - Renter has saved a search with alerts on
    when:
      - A matching rental is listed
    then:
      - One push notification links to the listing
    tags: [notifications]

  - id: TC-RENT-001-TC07
    description: Renter signs the lease in the app
    priority: P2
    testType: UI
    given:
      - The landlord has approved the application
    when:
      - Renter reads the lease and draws a signature
    then:
      - A signed copy appears under Documents

  - id: TC-RENT-001-TC08
    description: Rental card shows the total monthly cost with fees
    priority: P3
    testType: Snapshot
    given:
      - A rental has parking and utility fees
    when:
      - Its card is shown in the results
    then:
      - The total stands out above the base rent
    designUrl: https://design.example.com/file/rental-card
