<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotlin5.NamesTest$when signed out" tests="3" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:46:13.522Z" time="0.538">
  <properties/>
  <testcase name="sends a message()" classname="sample.kotlin5.NamesTest$when signed out" time="0.071">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;3&gt; but was: &lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;3&gt; but was: &lt;2&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:182)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1156)
	at kotlin.test.junit5.JUnit5Asserter.assertEquals(JUnitSupport.kt:32)
	at kotlin.test.AssertionsKt__AssertionsKt.assertEquals(Assertions.kt:63)
	at kotlin.test.AssertionsKt.assertEquals(Unknown Source)
	at kotlin.test.AssertionsKt__AssertionsKt.assertEquals$default(Assertions.kt:62)
	at kotlin.test.AssertionsKt.assertEquals$default(Unknown Source)
	at sample.kotlin5.NamesTest$when signed out.sends a message(NamesTest.kt:28)
</failure>
  </testcase>
  <testcase name="[1] 1" classname="sample.kotlin5.NamesTest$when signed out" time="0.068"/>
  <testcase name="[2] 2" classname="sample.kotlin5.NamesTest$when signed out" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
