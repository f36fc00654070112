<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.FunStyleTest" time="0.208" tests="4" errors="0" skipped="2" failures="1" flakes="0">
  <properties/>
  <testcase name="adds 1.5 [twice]" classname="FunStyleTest" time="0.017"/>
  <testcase name="adds wrongly" classname="FunStyleTest" time="0.029">
    <failure message="expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected:<3> but was:<2>
	at sample.kotest6.FunStyleTest$1$2.invokeSuspend(Styles.kt:20)
	at sample.kotest6.FunStyleTest$1$2.invoke(Styles.kt)
	at sample.kotest6.FunStyleTest$1$2.invoke(Styles.kt)
	at io.kotest.engine.test.TestCaseExecutor$execute$innerExecute$1.invoke(TestCaseExecutor.kt:116)
	at io.kotest.engine.test.interceptors.CoroutineDebugProbeInterceptor.intercept(CoroutineDebugProbeInterceptor.kt:33)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.TestInvocationInterceptor$runBeforeTestAfter$executeWithBeforeAfter$1.invoke(TestInvocationInterceptor.kt:92)
	at io.kotest.engine.test.interceptors.InvocationTimeoutInterceptor$intercept$3.invokeSuspend(InvocationTimeoutInterceptor.kt:37)
	at io.kotest.engine.test.interceptors.InvocationTimeoutInterceptor$intercept$3.invoke(InvocationTimeoutInterceptor.kt)
	at io.kotest.engine.test.interceptors.InvocationTimeoutInterceptor$intercept$3.invoke(InvocationTimeoutInterceptor.kt)
]]></failure>
  </testcase>
  <testcase name="is crossed out" classname="FunStyleTest" time="0.0">
    <skipped message="Disabled by xmethod"/>
  </testcase>
  <testcase name="needs a property" classname="FunStyleTest" time="0.0">
    <skipped message="Disabled by enabled flag in config"/>
  </testcase>
</testsuite>