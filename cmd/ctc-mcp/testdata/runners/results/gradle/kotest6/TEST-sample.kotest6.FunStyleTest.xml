<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.FunStyleTest" tests="4" skipped="2" failures="1" errors="0" timestamp="2026-12-30T03:44:39.639Z" time="0.169">
  <properties/>
  <testcase name="adds 1.5 [twice]" classname="sample.kotest6.FunStyleTest" time="0.007"/>
  <testcase name="adds wrongly" classname="sample.kotest6.FunStyleTest" time="0.021">
    <failure message="org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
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
</failure>
  </testcase>
  <testcase name="is crossed out" classname="sample.kotest6.FunStyleTest" time="0.02">
    <skipped/>
  </testcase>
  <testcase name="needs a property" classname="sample.kotest6.FunStyleTest" time="0.001">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
