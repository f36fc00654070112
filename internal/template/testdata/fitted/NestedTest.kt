package app.nested

import org.junit.jupiter.api.*

@DisplayName("Nested things")
@Tag("fast")
internal class NestedTest {
	@Nested
	inner class Sending {
		@Test
		@DisplayName("Sends at once")
		fun sends_at_once() {
			Assertions.assertTrue(true)
		}
	}
}
