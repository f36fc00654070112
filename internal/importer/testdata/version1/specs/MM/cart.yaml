team: MM
feature: Cart
testCases:
  - id: TC-CART-001-TC01
    description: Add an item
    priority: P2
    when:
      - Tap Add
    then:
      - The cart has one item
