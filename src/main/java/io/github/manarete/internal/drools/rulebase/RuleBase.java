package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/**
 * A set of compiled rules. Immutable and safe to share between threads. The KieBase is built when it is first wanted,
 * so the steps on the way to a rule base cost little.
 *
 * <p>A method that compiles throws {@link InputException} for the first error, with those of a few more
 * broken files suppressed in it.
 */
public final class RuleBase {
    /** The system property that names a checkout's {@code rules} folder, so that edits there need no build. */
    public static final String CHECKOUT_PROPERTY = "manarete.rules";

    private static final Lazy<RuleBase> BUILT_IN = new Lazy<>(
            () -> of(Optional.ofNullable(System.getProperty(CHECKOUT_PROPERTY)).map(Path::of), CompiledCache.inHome()));

    private final RuleFiles files;
    private final Predicate<RuleInfo> wanted;
    private final OptionalLong shuffle;
    private final List<RuleInfo> rules;
    private final HouseRules houseRules;
    private final Map<String, RuleInfo> builtInByName = new HashMap<>();
    private final Map<String, RuleInfo> usersByName = new HashMap<>();
    private final Lazy<KieBases.Built> built;
    private final Lazy<KieSessionConfiguration> sessions;

    private RuleBase(RuleFiles files, Predicate<RuleInfo> wanted, OptionalLong shuffle) {
        this.files = files;
        this.wanted = wanted;
        this.shuffle = shuffle;
        List<Compiled> loaded = new ArrayList<>(files.all());
        houseRules = new HouseRules(
                loaded.stream().flatMap(compiled -> compiled.rules().stream()).toList());
        RuleNames.check(loaded, houseRules);
        Predicate<RuleInfo> inForce =
                wanted.and(rule -> rule.role() != RuleInfo.Role.SWITCH && !houseRules.overrules(rule));
        shuffle.ifPresent(seed -> Collections.shuffle(loaded, new Random(seed)));
        rules = loaded.stream()
                .flatMap(compiled -> compiled.rules().stream())
                .filter(inForce)
                .map(houseRules::inForce)
                .toList();
        rules.forEach(rule -> (rule.builtIn() ? builtInByName : usersByName).put(rule.name(), rule));
        ClassLoader host = Classes.hostLoader();
        built = new Lazy<>(() -> KieBases.build(loaded, inForce, houseRules, host));
        sessions = new Lazy<>(() -> KieBases.sessionConfiguration(host));
    }

    /** The built-in rules: those in the jar, or those in the folder that {@link #CHECKOUT_PROPERTY} names. */
    public static RuleBase builtIn() {
        return BUILT_IN.get();
    }

    static RuleBase of(Optional<Path> checkout, CompiledCache cache) {
        return new RuleBase(RuleFiles.precompiled(checkout, cache).rereadBuiltIn(), rule -> true, OptionalLong.empty());
    }

    /** These rules, and a user's on top. A folder stands for the {@code .drl} files in and under it. */
    public RuleBase with(List<Path> filesOrFolders) {
        return filesOrFolders.isEmpty()
                ? this
                : new RuleBase(files.rereadUsers(filesOrFolders, List.of()), wanted, shuffle);
    }

    /** These rules, and a suite's on top. They are confined to the {@link AllowList}, unless a user names them too. */
    public RuleBase withConfined(List<Path> filesOrFolders) {
        return filesOrFolders.isEmpty()
                ? this
                : new RuleBase(files.rereadUsers(List.of(), filesOrFolders), wanted, shuffle);
    }

    /** These rules without those that match, including any that are added later. */
    public RuleBase without(Predicate<RuleInfo> unwanted) {
        return new RuleBase(files, wanted.and(unwanted.negate()), shuffle);
    }

    /** These rules without those of some files, named as in {@link RuleInfo#file()}. */
    public RuleBase withoutFiles(Set<String> names) {
        Set<String> unwanted = Set.copyOf(names);
        return unwanted.isEmpty() ? this : without(rule -> unwanted.contains(rule.file()));
    }

    /** These rules with their files loaded in another order, which must make no difference to a game. */
    public RuleBase shuffled(long seed) {
        return new RuleBase(files, wanted, OptionalLong.of(seed));
    }

    /** The rules as the {@link #watchedPaths()} now are. Only changed files are compiled; with none, this is it. */
    public RuleBase reloaded() {
        RuleFiles now = files.rereadBuiltIn().rereadUsers(List.of(), List.of());
        return now.equals(files) ? this : new RuleBase(now, wanted, shuffle);
    }

    /** The files and folders that {@link #reloaded()} reads. */
    public List<Path> watchedPaths() {
        return Stream.of(files.checkout().stream(), files.userPaths().stream(), files.suitePaths().stream())
                .flatMap(paths -> paths)
                .toList();
    }

    /** The strings in the files of users and suites. */
    public Literals usersLiterals() {
        return Literals.of(files.users());
    }

    /** The calls and strings in the files of users and suites. */
    public List<Outline> usersOutlines() {
        return files.users().stream()
                .flatMap(
                        compiled -> compiled.source().files().stream().map(file -> new Outline(file, compiled.rules())))
                .toList();
    }

    /** The text of the user's file that has the rule; for a built-in rule, nothing. */
    public Optional<String> usersTextOf(RuleInfo rule) {
        return files.users().stream()
                .flatMap(compiled -> compiled.source().files().stream())
                .filter(file -> file.name().equals(rule.file()))
                .map(DrlFile::text)
                .findFirst();
    }

    /** Where a user's condition or lambda threw an exception, and why; nothing if it came from elsewhere. */
    public Optional<String> usersFailure(Throwable thrown) {
        if (files.users().isEmpty()) {
            return Optional.empty();
        }
        Thrown cause = new Thrown(thrown);
        return cause.placeIn(files.users(), thrown).map(place -> place + " failed: " + cause.reason());
    }

    public LineFiles lineFiles() {
        return files.lines();
    }

    public HouseRules houseRules() {
        return houseRules;
    }

    /** Every rule that is in force, in the order of loading. */
    public List<RuleInfo> rules() {
        return rules;
    }

    /**
     * What is known of one of this KieBase's rules.
     *
     * @throws IllegalArgumentException if it is not one of them
     */
    public RuleInfo info(Rule rule) {
        boolean builtIn = rule.getPackageName().equals(JavaGenerator.BUILT_IN_PACKAGE);
        RuleInfo info = builtIn ? builtInByName.get(rule.getName()) : usersByName.get(rule.getName());
        if (info == null) {
            throw new IllegalArgumentException("This rule base has no rule \"" + rule.getName() + "\"");
        }
        return info;
    }

    public KieBase kieBase() {
        return built.get().kieBase();
    }

    /** The conditions of one of the {@link #rules()}, or of one that a house rule has put out of force. */
    public RuleConditions conditions(RuleInfo rule) {
        return Objects.requireNonNull(built.get().conditions().get(KieBases.keyOf(rule.builtIn(), rule.name())));
    }

    /** A session for one thread at a time. */
    public KieSession newSession() {
        return kieBase().newKieSession(sessionConfiguration(), null);
    }

    /** What {@link #newSession()} uses, for the sessions of a pool. Do not change it. */
    public KieSessionConfiguration sessionConfiguration() {
        return sessions.get();
    }
}
