<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.LoopTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:33:24.653Z" time="0.008">
  <properties/>
  <testcase name="1 is even" classname="sample.kotest6.LoopTest" time="0.003">
    <failure message="org.opentest4j.AssertionFailedError: expected:&lt;0&gt; but was:&lt;1&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected:&lt;0&gt; but was:&lt;1&gt;
	at sample.kotest6.LoopTest$1$1.invokeSuspend(Generated.kt:27)
	at sample.kotest6.LoopTest$1$1.invoke(Generated.kt)
	at sample.kotest6.LoopTest$1$1.invoke(Generated.kt)
</failure>
  </testcase>
  <testcase name="2 is even" classname="sample.kotest6.LoopTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
