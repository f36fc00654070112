<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.LoopTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:44:39.837Z" time="0.093">
  <properties/>
  <testcase name="1 is even" classname="sample.kotest6.LoopTest" time="0.037">
    <failure message="org.opentest4j.AssertionFailedError: expected:&lt;0&gt; but was:&lt;1&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected:&lt;0&gt; but was:&lt;1&gt;
	at sample.kotest6.LoopTest$1$1.invokeSuspend(Generated.kt:27)
	at sample.kotest6.LoopTest$1$1.invoke(Generated.kt)
	at sample.kotest6.LoopTest$1$1.invoke(Generated.kt)
	at io.kotest.engine.test.TestCaseExecutor$execute$innerExecute$1.invoke(TestCaseExecutor.kt:116)
	at io.kotest.engine.test.interceptors.CoroutineDebugProbeInterceptor.intercept(CoroutineDebugProbeInterceptor.kt:33)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.TestInvocationInterceptor$runBeforeTestAfter$executeWithBeforeAfter$1.invoke(TestInvocationInterceptor.kt:92)
	at io.kotest.engine.test.interceptors.InvocationTimeoutInterceptor$intercept$3.invokeSuspend(InvocationTimeoutInterceptor.kt:37)
	at io.kotest.engine.test.interceptors.InvocationTimeoutInterceptor$intercept$3.invoke(InvocationTimeoutInterceptor.kt)
	at io.kotest.engine.test.interceptors.InvocationTimeoutInterceptor$intercept$3.invoke(InvocationTimeoutInterceptor.kt)
</failure>
  </testcase>
  <testcase name="2 is even" classname="sample.kotest6.LoopTest" time="0.006"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
