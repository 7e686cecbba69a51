package io.github.manarete.internal.drools.rulebase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.manarete.internal.files.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.drools.base.util.Drools;
import org.drools.modelcompiler.CanonicalKieModule;

/** The built-in rules as the build leaves them on the class path: their classes, and an index of them. */
public final class Precompiled {
    private static final String INDEX = "META-INF/manarete/rules.index";
    private static final String KIE_MODEL = "META-INF/kie/io.github.manarete/manarete/drools-model";

    private Precompiled() {}

    /**
     * Compiles a {@code rules} folder into a folder of classes, touching only the files that change.
     *
     * @throws io.github.manarete.internal.files.InputException the first error, with any others suppressed in it
     */
    public static void write(Path rules, Path classes) throws IOException {
        write(rules, classes, CompiledCache.inHome());
    }

    static void write(Path rules, Path classes, CompiledCache cache) throws IOException {
        List<DrlFile> files = DrlFiles.builtIn(rules);
        List<Compiled> all = new DrlCompiler(Classes.hostLoader(), cache)
                .compile(Source.of(files, Source.preludesAmong(files)), List.of());
        RuleNames.check(all, new HouseRules(List.of()));
        Map<Path, byte[]> output = new HashMap<>();
        for (Compiled compiled : all) {
            compiled.classes().forEach((name, bytes) -> output.put(classes.resolve(pathOf(name) + ".class"), bytes));
        }
        output.put(
                classes.resolve(INDEX),
                CompiledFormat.write(all.stream().map(Compiled::onClassPath).toList()));
        List<DrlFile> lines = DrlFiles.lines(rules);
        output.put(classes.resolve(LineFiles.INDEX), LineFiles.indexOf(lines));
        if (!lines.isEmpty()) {
            new LineCompiler(Source.cardsPrelude(files))
                    .compile(lines)
                    .forEach((name, bytes) -> output.put(classes.resolve(pathOf(name) + ".class"), bytes));
        }
        String model =
                CanonicalKieModule.MODEL_VERSION + Drools.getFullVersion() + "\n" + CombinedModel.class.getName();
        output.put(classes.resolve(KIE_MODEL), model.getBytes(UTF_8));
        for (Map.Entry<Path, byte[]> file : output.entrySet()) {
            if (!Files.exists(file.getKey()) || !Arrays.equals(Files.readAllBytes(file.getKey()), file.getValue())) {
                AtomicFiles.write(file.getKey(), file.getValue());
            }
        }
        removeOthers(classes.resolve(pathOf(JavaGenerator.GENERATED_PACKAGE)), output);
    }

    static List<Compiled> load() {
        Libraries.requireDrools();
        try (InputStream in = Precompiled.class.getResourceAsStream("/" + INDEX)) {
            if (in == null) {
                throw new IllegalStateException("The built-in rules are not compiled. Run: mvn compile");
            }
            return CompiledFormat.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException("The built-in rules are damaged. Run: mvn clean package", e);
        }
    }

    private static void removeOthers(Path folder, Map<Path, byte[]> kept) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isDirectory(path) ? isEmpty(path) : !kept.containsKey(path)) {
                    Files.delete(path);
                }
            }
        }
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }

    private static String pathOf(String name) {
        return name.replace('.', '/');
    }
}
