<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.BrokenContainerTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:33:23.707Z" time="0.105">
  <properties/>
  <testcase name="with a database" classname="sample.kotest6.BrokenContainerTest" time="0.023">
    <failure message="java.lang.IllegalStateException: no database" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenContainerTest$1$1.invokeSuspend(Generated.kt:33)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
Caused by: java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenContainerTest$1$1.invokeSuspend(Generated.kt:33)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
