export const connectionString = process.env.WEREWOLVES_TEST_POSTGRES;

if (!connectionString) {
  throw new Error(
    'These tests need a PostgreSQL server, named by WEREWOLVES_TEST_POSTGRES. Run: .ci/with-postgres npm run test:postgres',
  );
}

/** A name of its own, so that a run leaves the next one a clean slate. */
export const freshName = () => `test_${crypto.randomUUID().replaceAll('-', '')}`;
