package io.github.manarete.internal.junit;

import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.junit.Scenarios;
import java.util.function.Supplier;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;

/** Finds suites through {@link Scenarios}, files, folders and classpath resources, and runs each scenario as a test. */
public final class ScenarioEngine implements TestEngine {
    static final String ID = "manarete";

    @Override
    public String getId() {
        return ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        EngineDescriptor engine = new EngineDescriptor(id, "Manarete");
        EngineDiscoveryRequestResolver.<EngineDescriptor>builder()
                .addClassContainerSelectorResolver(type -> type.isAnnotationPresent(Scenarios.class))
                .addSelectorResolver(context -> new SuiteResolver(id, context.getClassNameFilter()))
                .build()
                .resolve(request, engine);
        return engine;
    }

    @Override
    public void execute(ExecutionRequest request) {
        Runners plain = new Runners(Runners.Settings.DEFAULT);
        execute(request.getRootTestDescriptor(), () -> plain, request.getEngineExecutionListener());
    }

    private static void execute(TestDescriptor container, Supplier<Runners> runners, EngineExecutionListener listener) {
        listener.executionStarted(container);
        for (TestDescriptor child : container.getChildren()) {
            if (child instanceof ClassDescriptor annotated) {
                execute(child, annotated::runners, listener);
            } else if (child instanceof SuiteDescriptor suite) {
                suite.execute(runners, listener);
            }
        }
        listener.executionFinished(container, TestExecutionResult.successful());
    }
}
