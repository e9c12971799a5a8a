import { expect, onTestFinished, test } from 'vitest';
import { playloft } from '../testing/built-site';
import { freePort } from '../testing/ports';
import { freshSite } from '../testing/site';
import { startStripeStandIn } from '../testing/stripe';

test('the doctor passes a sound site, and names each part that is not', async () => {
  const { DATABASE_URL, DATA_DIR } = (await freshSite()).services.config;
  const stripe = await startStripeStandIn();
  onTestFinished(stripe.stop);
  const sound = { DATABASE_URL, DATA_DIR, ...stripe.settings };
  expect(await playloft(sound, 'doctor')).toMatch(
    /up to date\nok +storage.*\nok +mail.*\nok +keys.*test key\n$/,
  );

  const nobody = `127.0.0.1:${await freePort()}`;
  const broken = {
    ...sound,
    DATABASE_URL: `postgres://${nobody}/site`,
    SMTP_URL: `smtp://${nobody}`,
    S3_BUCKET: 'files',
    S3_ENDPOINT: `http://${nobody}`,
    S3_ACCESS_KEY_ID: 'key',
    S3_SECRET_ACCESS_KEY: 'secret',
    STRIPE_SECRET_KEY: 'sk_test_wrong',
  };
  await expect(playloft(broken, 'doctor')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('These checks failed: database, storage, mail, keys'),
  });
});
