<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.BrokenContainerTest" time="0.043" tests="1" errors="1" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="with a database" classname="BrokenContainerTest" time="0.003">
    <error message="no database" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenContainerTest$1$1.invokeSuspend(Generated.kt:33)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
Caused by: java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenContainerTest$1$1.invokeSuspend(Generated.kt:33)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenContainerTest$1$1.invoke(Generated.kt)
]]></error>
  </testcase>
</testsuite>