Feature: Sums

  # CUKE-1 expect passed
  Scenario: CUKE-1 Two numbers are added
    Then 1 and 1 make 2

  # CUKE-10 expect failed
  Scenario: A wrong sum (CUKE-10)
    Then 1 and 1 make 3

  # CUKE-2 expect failed
  Scenario Outline: CUKE-2 One of the examples is wrong
    Then <a> and 1 make <sum>

    Examples:
      | a | sum |
      | 1 | 3   |
      | 2 | 3   |

  # CUKE-3 expect failed
  Scenario: CUKE_3 A step is not defined
    Then nobody wrote this step

  Rule: Order does not matter

    # CUKE-4 expect passed
    # CUKE-5 expect passed
    Scenario: CUKE-4, CUKE-5: one scenario for two cases
      Then 2 and 1 make 3

  Rule: The rest

    # CUKE-6 expect skipped, cucumber: missing
    @later
    Scenario: CUKE-6 Left out by its tag
      Then 1 and 1 make 3

    Scenario: A scenario with no id
      Then 2 and 2 make 4
