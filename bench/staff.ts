import { bearerClient, type BuiltSite, type Client, clientOf } from '@playloft/api/testing';

export async function adminOf(site: BuiltSite): Promise<Client> {
  const account = { email_address: 'bench@example.com', password: 'a benchmark password' };
  await site.createStaff(account.email_address, 'admin', account.password);
  return bearerClient(site.url, (await clientOf(site.url).call('admin/login', account)).token);
}
