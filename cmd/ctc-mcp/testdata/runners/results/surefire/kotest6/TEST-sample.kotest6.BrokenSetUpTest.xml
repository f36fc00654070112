<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.BrokenSetUpTest" time="0.021" tests="3" errors="3" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="reads" classname="BrokenSetUpTest" time="0.003">
    <error message="java.lang.IllegalStateException: no database" type="io.kotest.engine.extensions.ExtensionException$BeforeSpecException"><![CDATA[io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database
	at io.kotest.engine.spec.SpecExtensions.beforeSpec_gIAlu_s$lambda$1$1(SpecExtensions.kt:48)
Caused by: java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenSetUpTest$1$1.invokeSuspend(Generated.kt:41)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	... 63 more
]]></error>
  </testcase>
  <testcase name="Before Spec Error" classname="BrokenSetUpTest" time="0.006">
    <error message="no database" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenSetUpTest$1$1.invokeSuspend(Generated.kt:41)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
]]></error>
  </testcase>
  <testcase name="" classname="sample.kotest6.BrokenSetUpTest" time="0.021">
    <error message="java.lang.IllegalStateException: no database" type="io.kotest.engine.extensions.ExtensionException$BeforeSpecException"><![CDATA[io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database
	at io.kotest.engine.spec.SpecExtensions.beforeSpec_gIAlu_s$lambda$1$1(SpecExtensions.kt:48)
Caused by: java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenSetUpTest$1$1.invokeSuspend(Generated.kt:41)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	... 63 more
]]></error>
  </testcase>
</testsuite>