<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest5.ShouldStyleTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:43:39.955Z" time="0.095">
  <properties/>
  <testcase name="be three" classname="sample.kotest5.ShouldStyleTest" time="0.04">
    <failure message="io.kotest.assertions.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="io.kotest.assertions.AssertionFailedError">io.kotest.assertions.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
	at sample.kotest5.ShouldStyleTest$1$1.invokeSuspend(Styles.kt:34)
	at sample.kotest5.ShouldStyleTest$1$1.invoke(Styles.kt)
	at sample.kotest5.ShouldStyleTest$1$1.invoke(Styles.kt)
	at io.kotest.core.spec.style.scopes.RootScopeKt$addTest$1.invokeSuspend(RootScope.kt:36)
	at io.kotest.core.spec.style.scopes.RootScopeKt$addTest$1.invoke(RootScope.kt)
	at io.kotest.core.spec.style.scopes.RootScopeKt$addTest$1.invoke(RootScope.kt)
	at io.kotest.engine.test.TestCaseExecutor$execute$innerExecute$1.invokeSuspend(TestCaseExecutor.kt:91)
	at io.kotest.engine.test.TestCaseExecutor$execute$innerExecute$1.invoke(TestCaseExecutor.kt)
	at io.kotest.engine.test.TestCaseExecutor$execute$innerExecute$1.invoke(TestCaseExecutor.kt)
	at io.kotest.engine.test.interceptors.CoroutineDebugProbeInterceptor.intercept(CoroutineDebugProbeInterceptor.kt:29)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
