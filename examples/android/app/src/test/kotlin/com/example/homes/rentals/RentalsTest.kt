package com.example.homes.rentals

import kotlinx.coroutines.test.runTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Assert.fail
import org.junit.Test

class RentalsTest {
    private val rentals = Rentals(FakeListings(), InMemoryStore())

    // @TestCaseId("TC-RENT-001-TC01")
    // @SpecRevision("1f738ee5")
    @Test
    fun `maximum rent is inclusive`() = runTest {
        assertEquals(2000, rentals.search(maxRent = 2000).maxOf { it.rent })
    }

    // @TestCaseId("TC-RENT-001-TC02")
    // @SpecRevision("576a19d8")
    @Test
    fun `dog filter applies to list and map`() = runTest {
        val found = rentals.search(dogs = true)

        assertTrue(found.all { it.allowsDogs })
        assertEquals(found.size, rentals.mapPins.size)
    }

    // @TestCaseId("TC-RENT-001-TC03")
    // @SpecRevision("1bffc5c4")
    @Test
    fun `submitted application is under review`() = runTest {
        assertEquals(Stage.UnderReview, rentals.submit(completeApplication()).stage)
    }

    // @TestCaseId("TC-RENT-001-TC05")
    // @SpecRevision("942ed769")
    @Test
    fun `declined card does not charge the application fee`() {
        // Given: The application is ready and its fee is due
        // When: Renter pays with a card that the bank declines
        // Then: No fee is charged
        // Then: Renter is asked for another card
        fail("CTC-TODO TC-RENT-001-TC05")
    }

    @Test
    fun `half finished application is restored after restart`() = runTest {
        rentals.saveDraft(halfApplication())

        assertEquals(halfApplication(), rentals.restarted().draft)
    }

    @Test
    fun `image cache evicts its oldest entry`() {
        assertEquals(listOf("b", "c"), ImageCache(capacity = 2).apply { putAll("a", "b", "c") }.keys)
    }
}
