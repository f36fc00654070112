<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest5.ShouldStyleTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:33:03.410Z" time="0.025">
  <properties/>
  <testcase name="be three" classname="sample.kotest5.ShouldStyleTest" time="0.007">
    <failure message="io.kotest.assertions.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="io.kotest.assertions.AssertionFailedError">io.kotest.assertions.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
	at sample.kotest5.ShouldStyleTest$1$1.invokeSuspend(Styles.kt:33)
	at sample.kotest5.ShouldStyleTest$1$1.invoke(Styles.kt)
	at sample.kotest5.ShouldStyleTest$1$1.invoke(Styles.kt)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
