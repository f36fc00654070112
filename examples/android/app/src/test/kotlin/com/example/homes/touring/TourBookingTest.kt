package com.example.homes.touring

import kotlinx.coroutines.test.runTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Assume.assumeTrue
import org.junit.Test

class TourBookingTest {
    private val calendar = FakeTourCalendar()
    private val tours = Tours(calendar, FakeClock())

    // @TestCaseId("TC-VISIT-001-TC01")
    // @SpecRevision("3af1d238")
    @Test
    fun `booked tour is upcoming`() = runTest {
        val tour = tours.book(saturday(hour = 10))

        assertEquals(listOf(tour), tours.upcoming)
        assertEquals(1, calendar.agentNotices)
    }

    // @TestCaseId("TC-TOUR-001-TC02")
    // @SpecRevision("620f4ed6")
    @Test
    fun `taken slot offers three others`() = runTest {
        calendar.take(saturday(hour = 10))

        assertEquals(3, tours.request(saturday(hour = 10)).alternatives.size)
        assertTrue(tours.upcoming.isEmpty())
    }

    // @TestCaseId("TC-TOUR-001-TC03")
    // @SpecRevision("c4cae461")
    @Test
    fun `moving a tour frees its old slot`() = runTest {
        tours.move(tours.book(saturday(hour = 10)), to = saturday(hour = 14))

        assertEquals(saturday(hour = 14), tours.upcoming.single().slot)
        assertTrue(calendar.isFree(saturday(hour = 10)))
    }

    // @TestCaseId("TC-TOUR-001-TC04")
    // @SpecRevision("694070cb")
    @Test
    fun `cancelled tour leaves no reminder`() = runTest {
        tours.cancel(tours.book(saturday(hour = 10)), reason = "Found another home")

        assertTrue(tours.upcoming.isEmpty())
        assertTrue(tours.reminders.isEmpty())
    }

    // @TestCaseId("TC-TOUR-001-TC05")
    // @SpecRevision("7646c7c6")
    @Test
    fun `slots use the time zone of the listing`() = runTest {
        assumeTrue("needs time zone data", hasTimeZoneData())

        assertEquals("10:00 AM PT", tours.slots(seattleListing()).first().label)
    }

    @Test
    fun `reminder fires one hour before the tour`() = runTest {
        tours.book(saturday(hour = 15))

        assertEquals(saturday(hour = 14), tours.reminders.single().time)
    }
}
