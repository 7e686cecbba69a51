package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compiles one source from its text. Not safe to share between threads. */
final class SourceCompiler {
    private final Source source;
    private final String id;
    private final Vocabulary vocabulary;
    private final JavaGenerator generator;
    private final JavaCompiler javaCompiler;

    SourceCompiler(Source source, String id, Classes classes, JavaCompiler javaCompiler) {
        this.source = source;
        this.id = id;
        this.javaCompiler = javaCompiler;
        vocabulary = new Vocabulary(source, classes);
        generator = new JavaGenerator(source, classes);
    }

    private record Attempt(String modelClass, Map<String, byte[]> classes, List<CompilerMessage> complaints) {}

    Compiled compile() {
        List<ParsedFile> parsed = parse();
        if (source.confined()) {
            parsed.forEach(file -> Confinement.checkDeclarations(file, source));
        }
        parsed.forEach(file -> new Declarations(file, vocabulary).check());
        List<RuleInfo> rules =
                parsed.stream().flatMap(file -> file.rules().stream()).toList();
        RuleNames.checkWithin(rules);
        Attempt attempt = attempt(parsed);
        if (!attempt.complaints().isEmpty()) {
            throw explain(attempt.complaints().get(0));
        }
        return new Compiled(source, id, attempt.modelClass(), rules, attempt.classes());
    }

    private List<ParsedFile> parse() {
        return source.preludesAndFiles().stream().map(ParsedFile::of).toList();
    }

    private Attempt attempt(List<ParsedFile> parsed) {
        JavaGenerator.Result java = generator.generate(parsed, id);
        if (!java.complaints().isEmpty()) {
            return new Attempt("", Map.of(), java.complaints());
        }
        JavaCompiler.Result compiled = javaCompiler.compile(java.files());
        List<CompilerMessage> complaints =
                source.confined() && compiled.complaints().isEmpty()
                        ? ClassInspector.inspect(compiled.classes()).stream()
                                .map(CompilerMessage::new)
                                .toList()
                        : compiled.complaints();
        return new Attempt(java.modelClass(), compiled.classes(), complaints);
    }

    /** Most complaints say nothing of where they arose, so this finds the fewest parts that bring one about. */
    private InputException explain(CompilerMessage complaint) {
        List<RulePart> parts = partsOf(parse());
        int fewest = 0;
        int enough = parts.size();
        while (fewest < enough) {
            int middle = (fewest + enough) / 2;
            if (arisesIn(middle, complaint)) {
                enough = middle;
            } else {
                fewest = middle + 1;
            }
        }
        RulePart part = enough > 0 ? parts.get(enough - 1) : RulePart.whole(fileThatSays(complaint));
        Forbidden forbidden = complaint.forbidden();
        if (forbidden != null) {
            return forbidden
                    .in(enough > 0 ? List.of(part) : List.of(), source)
                    .or(() -> forbidden.in(
                            source.files().stream().map(RulePart::whole).toList(), source))
                    .orElseGet(() -> forbidden.at(part.file(), part.start(), source));
        }
        // A bad constraint in an accumulate may not show until a later one is there too.
        return parts.subList(0, enough).stream()
                .filter(earlier -> part.kind() == RulePart.Kind.CONSTRAINT && earlier.inRuleOf(part))
                .flatMap(earlier -> new Diagnosis(earlier, complaint, vocabulary).unknownInConstraint().stream())
                .findFirst()
                .orElseGet(() -> new Diagnosis(part, complaint, vocabulary).error());
    }

    private boolean arisesIn(int firstParts, CompilerMessage complaint) {
        List<ParsedFile> parsed = parse();
        List<RulePart> parts = partsOf(parsed);
        for (int last = parts.size() - 1; last >= firstParts; last--) {
            parts.get(last).removal().run();
        }
        return attempt(parsed).complaints().stream()
                .anyMatch(other -> other.message().equals(complaint.message()));
    }

    private DrlFile fileThatSays(CompilerMessage complaint) {
        String word = complaint.java().split("[^\\w$.]", 2)[0];
        List<DrlFile> files = new ArrayList<>(source.files());
        files.addAll(source.preludes());
        return files.stream()
                .filter(file -> file.code().contains(word))
                .findFirst()
                .orElse(source.first());
    }

    private static List<RulePart> partsOf(List<ParsedFile> parsed) {
        return parsed.stream().flatMap(file -> RulePart.of(file).stream()).toList();
    }
}
