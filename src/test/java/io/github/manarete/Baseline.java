package io.github.manarete;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Event;
import io.github.manarete.internal.model.records.StableNames;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.drools.base.definitions.rule.impl.QueryImpl;
import org.kie.api.definition.KiePackage;
import org.kie.api.definition.rule.Query;
import org.kie.api.runtime.KieSession;

/** What a release promises to programs and to DRL, read off the classes that are on the class path. */
public final class Baseline {
    static final Path FOLDER = Path.of("src/test/resources/released");

    private static final Path CLASSES = Path.of(URI.create(
            Engine.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    private static final Path RULES = CLASSES.resolve("META-INF/manarete/rules");

    private Baseline() {}

    /** Makes what is built the release that later builds are compared with. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        writeJar(api(), FOLDER.resolve("api.jar"));
        Files.write(FOLDER.resolve("vocabulary.txt"), vocabulary());
        Files.writeString(FOLDER.resolve("breaks.txt"), "");
    }

    /** The class files of the public types outside {@code internal}, by their paths. */
    static Map<String, byte[]> api() throws IOException, ClassNotFoundException {
        Map<String, byte[]> files = new TreeMap<>();
        for (Class<?> type : classes()) {
            if (!type.getName().contains(".internal.") && visible(type)) {
                String path = type.getName().replace('.', '/') + ".class";
                files.put(path, Files.readAllBytes(CLASSES.resolve(path)));
            }
        }
        return files;
    }

    static Path writeJar(Map<String, byte[]> files, Path jar) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return jar;
    }

    /** The names that DRL, a plain KIE session or a saved game may depend on, and that no Java signature shows. */
    static Set<String> vocabulary() throws IOException, ClassNotFoundException {
        Set<String> lines = new TreeSet<>(prelude());
        Stream.of(AgendaGroup.values()).forEach(group -> lines.add("agenda group " + group.drlName()));
        for (Class<?> type : classes()) {
            if (type.isRecord() || type.isEnum()) {
                Stream.of(Behavior.class, Event.class)
                        .filter(family -> family.isAssignableFrom(type))
                        .forEach(family -> lines.add(family.getSimpleName() + " kind " + StableNames.simple(type)));
            }
        }
        lines.addAll(queries());
        lines.addAll(rulesThatAreAbilities());
        return lines;
    }

    /** Its imports and globals. What the imported classes hold is API. */
    static List<String> prelude() throws IOException {
        return Files.readAllLines(RULES.resolve("prelude.drl")).stream()
                .map(String::strip)
                .filter(line -> line.startsWith("import ") || line.startsWith("global "))
                .toList();
    }

    private static List<String> queries() {
        List<String> lines = new ArrayList<>();
        KieSession session = Tables.ENGINE.newKieSession();
        Collection<KiePackage> packages = session.getKieBase().getKiePackages();
        session.dispose();
        for (Query each :
                packages.stream().flatMap(it -> it.getQueries().stream()).toList()) {
            QueryImpl query = (QueryImpl) each;
            String call = Stream.of(query.getParameters())
                    .map(parameter -> parameter.getDeclarationClass().getSimpleName())
                    .collect(Collectors.joining(", ", "query " + query.getName() + "(", ")"));
            lines.add(call);
            query.getDeclarations().keySet().stream()
                    .filter(column -> column.startsWith("$"))
                    .forEach(column -> lines.add(call + " column " + column));
        }
        return lines;
    }

    /** A rule of the game that replaces or triggers stands for an ability, whose id in a saved game is its name. */
    private static List<String> rulesThatAreAbilities() throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.walk(RULES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Stream.of(Files.readString(file).split("(?m)^rule \""))
                        .skip(1)
                        .filter(rule -> rule.contains("mechanics.amend(") || rule.contains("mechanics.trigger("))
                        .forEach(rule -> lines.add("rule " + rule.substring(0, rule.indexOf('"'))));
            }
        }
        return lines;
    }

    private static List<Class<?>> classes() throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file : files.toList()) {
                String name = CLASSES.relativize(file).toString().replace(File.separatorChar, '.');
                if (name.endsWith(".class") && !name.contains(".generated.")) {
                    classes.add(
                            Class.forName(name.replaceFirst("\\.class$", ""), false, Engine.class.getClassLoader()));
                }
            }
        }
        return classes;
    }

    private static boolean visible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || visible(type.getEnclosingClass()));
    }
}
