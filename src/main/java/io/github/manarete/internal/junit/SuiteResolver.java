package io.github.manarete.internal.junit;

import io.github.manarete.fact.Context;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.suite.reading.SuiteFiles;
import io.github.manarete.junit.Scenarios;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathResourceSelector;
import org.junit.platform.engine.discovery.DirectorySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.FilePosition;
import org.junit.platform.engine.discovery.FileSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Resolves every kind of selector to unique ids, of the form class (optional), suite, scenario, and those to tests. */
final class SuiteResolver implements SelectorResolver {
    private final UniqueId engine;
    private final Predicate<String> classNames;

    SuiteResolver(UniqueId engine, Predicate<String> classNames) {
        this.engine = engine;
        this.classNames = classNames;
    }

    @Override
    public Resolution resolve(ClassSelector selector, Context context) {
        Class<?> type = selector.getJavaClass();
        if (!type.isAnnotationPresent(Scenarios.class) || !classNames.test(type.getName())) {
            return Resolution.unresolved();
        }
        return match(
                context.addToParent(parent -> Optional.of(new ClassDescriptor(engine, type))),
                annotated -> select(annotated.getUniqueId(), SuiteDescriptor.SEGMENT, annotated.suites()));
    }

    @Override
    public Resolution resolve(FileSelector selector, Context context) {
        return suites(selector.getRawPath(), selector.getPosition());
    }

    @Override
    public Resolution resolve(DirectorySelector selector, Context context) {
        return suites(selector.getRawPath(), Optional.empty());
    }

    @Override
    public Resolution resolve(ClasspathResourceSelector selector, Context context) {
        return suites(Locations.CLASSPATH + selector.getClasspathResourceName(), selector.getPosition());
    }

    @Override
    public Resolution resolve(UniqueIdSelector selector, Context context) {
        UniqueId id = selector.getUniqueId();
        String value = id.getLastSegment().getValue();
        Supplier<DiscoverySelector> parent = () -> DiscoverySelectors.selectUniqueId(id.removeLastSegment());
        return switch (id.getLastSegment().getType()) {
            case ClassDescriptor.SEGMENT -> Resolution.selectors(Set.of(DiscoverySelectors.selectClass(value)));
            case SuiteDescriptor.SEGMENT -> {
                Function<TestDescriptor, Optional<SuiteDescriptor>> open =
                        above -> Optional.of(SuiteDescriptor.open(id, value));
                yield match(
                        id.removeLastSegment().equals(engine)
                                ? context.addToParent(open)
                                : context.addToParent(
                                        () -> DiscoverySelectors.selectClass(id.removeLastSegment()
                                                .getLastSegment()
                                                .getValue()),
                                        open),
                        suite -> select(id, ScenarioDescriptor.SEGMENT, suite.keys()));
            }
            case ScenarioDescriptor.SEGMENT ->
                match(
                        context.addToParent(parent, suite -> ((SuiteDescriptor) suite).scenario(value)),
                        test -> Set.of());
            default -> Resolution.unresolved();
        };
    }

    /** Other engines' files and folders come here too, so only what is named like a suite counts. */
    private Resolution suites(String location, Optional<FilePosition> position) {
        List<String> found = Locations.suitesAt(location).stream()
                .filter(SuiteFiles::isSuite)
                .toList();
        if (found.isEmpty()) {
            return Resolution.unresolved();
        }
        if (position.isEmpty()) {
            return Resolution.selectors(select(engine, SuiteDescriptor.SEGMENT, found));
        }
        UniqueId suite = engine.append(SuiteDescriptor.SEGMENT, location);
        List<String> keys =
                SuiteDescriptor.open(suite, location).keysAt(position.get().getLine());
        return Resolution.selectors(select(suite, ScenarioDescriptor.SEGMENT, keys));
    }

    private static <T extends TestDescriptor> Resolution match(
            Optional<T> descriptor, Function<T, Set<DiscoverySelector>> children) {
        return descriptor
                .map(found -> Resolution.match(Match.exact(found, () -> children.apply(found))))
                .orElse(Resolution.unresolved());
    }

    private static Set<DiscoverySelector> select(UniqueId parent, String segment, List<String> values) {
        Set<DiscoverySelector> selectors = new LinkedHashSet<>();
        values.forEach(value -> selectors.add(DiscoverySelectors.selectUniqueId(parent.append(segment, value))));
        return selectors;
    }
}
