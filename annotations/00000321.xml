<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugünkü konuğum on dört yıldır bir otobüs dolusu kitapla köy köy dolaşan Melahat Sarıgöl</Text><BeginOffset>43</BeginOffset><EndOffset>131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi kırk yedi yaşında, aracın hem memuru hem şoförü</Text><BeginOffset>133</BeginOffset><EndOffset>188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi kırk yedi yaşında, aracın hem memuru hem şoförü</Text><BeginOffset>133</BeginOffset><EndOffset>188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Melahat Hanım, hoş geldiniz</Text><BeginOffset>190</BeginOffset><EndOffset>217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Melahat Hanım, hoş geldiniz</Text><BeginOffset>190</BeginOffset><EndOffset>217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ehliyet mi önce geldi, kütüphanecilik mi</Text><BeginOffset>219</BeginOffset><EndOffset>259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>227</BeginOffset><EndOffset>229</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kütüphanecilik önce geldi</Text><BeginOffset>273</BeginOffset><EndOffset>298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ehliyet mi önce geldi, kütüphanecilik mi</Text><BeginOffset>219</BeginOffset><EndOffset>259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ehliyet mi önce geldi, kütüphanecilik mi</Text><BeginOffset>219</BeginOffset><EndOffset>259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hoş bulduk</Text><BeginOffset>261</BeginOffset><EndOffset>271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kütüphanecilik önce geldi</Text><BeginOffset>273</BeginOffset><EndOffset>298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ilçede, kaloriferin dibinde, gayet rahat bir memurdum</Text><BeginOffset>300</BeginOffset><EndOffset>357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Ben ilçede, kaloriferin dibinde, gayet rahat bir memurdum</Text><BeginOffset>300</BeginOffset><EndOffset>357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu araç bize gönderildi ama şoför kadrosu verilmedi</Text><BeginOffset>359</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>383</BeginOffset><EndOffset>386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu araç bize gönderildi</Text><BeginOffset>359</BeginOffset><EndOffset>382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şoför kadrosu verilmedi</Text><BeginOffset>387</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama şoför kadrosu verilmedi</Text><BeginOffset>383</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki sene bahçede öylece yattı, altında kediler yavruladı</Text><BeginOffset>412</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>İki sene bahçede öylece yattı, altında kediler yavruladı</Text><BeginOffset>412</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben her sabah pencereden bakıyorum, içim gidiyor</Text><BeginOffset>470</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>İki sene bahçede öylece yattı, altında kediler yavruladı. Ben her sabah pencereden bakıyorum, içim gidiyor</Text><BeginOffset>412</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baktım yazışmayla olacak gibi değil, kimseye söylemeden ağır vasıta kursuna yazıldım</Text><BeginOffset>520</BeginOffset><EndOffset>604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Baktım yazışmayla olacak gibi değil</Text><BeginOffset>520</BeginOffset><EndOffset>555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye söylemeden ağır vasıta kursuna yazıldım</Text><BeginOffset>557</BeginOffset><EndOffset>604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>söylemeden</Text><BeginOffset>565</BeginOffset><EndOffset>575</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağır vasıta kursuna yazıldım</Text><BeginOffset>576</BeginOffset><EndOffset>604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye söylemeden</Text><BeginOffset>557</BeginOffset><EndOffset>575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ağır vasıta kursuna yazıldım</Text><BeginOffset>576</BeginOffset><EndOffset>604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kere kaldım, ikisinde de geri geri park ederken dubayı ezdim</Text><BeginOffset>606</BeginOffset><EndOffset>670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ederken</Text><BeginOffset>650</BeginOffset><EndOffset>657</EndOffset></Span></Conn>
    <Arg1><Span><Text>dubayı ezdim</Text><BeginOffset>658</BeginOffset><EndOffset>670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kere kaldım, ikisinde de geri geri park ederken</Text><BeginOffset>606</BeginOffset><EndOffset>657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İki kere kaldım, ikisinde de geri geri park ederken dubayı ezdim</Text><BeginOffset>606</BeginOffset><EndOffset>670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüde, eee, sanırım acıdılar</Text><BeginOffset>672</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üçüncüde, eee, sanırım acıdılar</Text><BeginOffset>672</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylerde ilk gün ne oldu</Text><BeginOffset>705</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>722</BeginOffset><EndOffset>724</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>731</BeginOffset><EndOffset>748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylerde ilk gün ne oldu</Text><BeginOffset>705</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>731</BeginOffset><EndOffset>748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meydana çektim, kapıyı açtım ve dört saat oturdum</Text><BeginOffset>750</BeginOffset><EndOffset>799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Meydana çektim</Text><BeginOffset>750</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıyı açtım</Text><BeginOffset>766</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>779</BeginOffset><EndOffset>781</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıyı açtım</Text><BeginOffset>766</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört saat oturdum</Text><BeginOffset>782</BeginOffset><EndOffset>799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey olmadı. Meydana çektim, kapıyı açtım ve dört saat oturdum</Text><BeginOffset>731</BeginOffset><EndOffset>799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kan bağışı aracı sanmışlar</Text><BeginOffset>801</BeginOffset><EndOffset>827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>859</BeginOffset><EndOffset>864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kan bağışı aracı sanmışlar</Text><BeginOffset>801</BeginOffset><EndOffset>827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir amca geldi, kolunu sıvadı</Text><BeginOffset>829</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kan bağışı aracı sanmışlar. Bir amca geldi, kolunu sıvadı hatta</Text><BeginOffset>801</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitap olduğunu anlayınca da kaç para diye sordular</Text><BeginOffset>866</BeginOffset><EndOffset>916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>anlayınca da</Text><BeginOffset>881</BeginOffset><EndOffset>893</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaç para diye sordular</Text><BeginOffset>894</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitap olduğunu anlayınca</Text><BeginOffset>866</BeginOffset><EndOffset>890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>kaç para diye sordular</Text><BeginOffset>894</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bedava diyorum, bu sefer daha çok şüpheleniyorlar</Text><BeginOffset>918</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bedava diyorum, bu sefer daha çok şüpheleniyorlar</Text><BeginOffset>918</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimlik istediğim an herkes dağılıyor</Text><BeginOffset>969</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1007</BeginOffset><EndOffset>1012</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimlik istediğim an herkes dağılıyor</Text><BeginOffset>969</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha önce birileri imza toplayıp bunlara taksitle ansiklopedi satmış</Text><BeginOffset>1013</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>1037</BeginOffset><EndOffset>1045</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunlara taksitle ansiklopedi satmış</Text><BeginOffset>1046</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>imza toplayıp</Text><BeginOffset>1032</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1087</BeginOffset><EndOffset>1089</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimlik istediğim an herkes dağılıyor, çünkü daha önce birileri imza toplayıp bunlara taksitle ansiklopedi satmış</Text><BeginOffset>969</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1083</BeginOffset><EndOffset>1086</EndOffset></Span><Span><Text>kimlik istemeyi bıraktım</Text><BeginOffset>1090</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Ben de kimlik istemeyi bıraktım</Text><BeginOffset>1083</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deftere Topal Hasan'ın gelini, çeşmenin üstündeki ev diye yazıyordum</Text><BeginOffset>1116</BeginOffset><EndOffset>1184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Deftere Topal Hasan'ın gelini, çeşmenin üstündeki ev diye yazıyordum</Text><BeginOffset>1116</BeginOffset><EndOffset>1184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yönetmeliğe pek uygun değildi ama on dört yılda kaybolan kitap sayısı merkezdekinden az</Text><BeginOffset>1186</BeginOffset><EndOffset>1273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1216</BeginOffset><EndOffset>1219</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yönetmeliğe pek uygun değildi</Text><BeginOffset>1186</BeginOffset><EndOffset>1215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dört yılda kaybolan kitap sayısı merkezdekinden az</Text><BeginOffset>1220</BeginOffset><EndOffset>1273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yönetmeliğe pek uygun değildi ama on dört yılda kaybolan kitap sayısı merkezdekinden az</Text><BeginOffset>1186</BeginOffset><EndOffset>1273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En çok kimler okuyor, çocuklar mı</Text><BeginOffset>1275</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>1306</BeginOffset><EndOffset>1308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öyle sanılıyor, ben de öyle sanıyordum. Aslında benim en sıkı okurlarım elli yaşın üstündeki kadınlar</Text><BeginOffset>1310</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En çok kimler okuyor, çocuklar mı</Text><BeginOffset>1275</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1350</BeginOffset><EndOffset>1357</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öyle sanılıyor, ben de öyle sanıyordum</Text><BeginOffset>1310</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim en sıkı okurlarım elli yaşın üstündeki kadınlar</Text><BeginOffset>1358</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kapandığından</Text><BeginOffset>1426</BeginOffset><EndOffset>1439</EndOffset></Span></Conn>
    <Arg1><Span><Text>çocuklar gündüz ilçede oluyor zaten</Text><BeginOffset>1440</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köy okulları kapandığından</Text><BeginOffset>1413</BeginOffset><EndOffset>1439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zaten</Text><BeginOffset>1470</BeginOffset><EndOffset>1475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında benim en sıkı okurlarım elli yaşın üstündeki kadınlar</Text><BeginOffset>1350</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köy okulları kapandığından çocuklar gündüz ilçede oluyor</Text><BeginOffset>1413</BeginOffset><EndOffset>1469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Köy okulları kapandığından çocuklar gündüz ilçede oluyor zaten</Text><BeginOffset>1413</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadınlar başta torun için alıyormuş gibi yapıyordu</Text><BeginOffset>1477</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra sonra</Text><BeginOffset>1529</BeginOffset><EndOffset>1540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlar başta torun için alıyormuş gibi yapıyordu</Text><BeginOffset>1477</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şey, bunun devamı var mı, torun çok merak etti demeye başladılar</Text><BeginOffset>1542</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Sonra sonra, şey, bunun devamı var mı, torun çok merak etti demeye başladılar</Text><BeginOffset>1529</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Torun dediği iki yaşında</Text><BeginOffset>1608</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1634</BeginOffset><EndOffset>1636</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlar başta torun için alıyormuş gibi yapıyordu. Sonra sonra, şey, bunun devamı var mı, torun çok merak etti demeye başladılar. Torun dediği iki yaşında</Text><BeginOffset>1477</BeginOffset><EndOffset>1632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne okuyorlar biliyor musunuz? Polisiye okuyorlar</Text><BeginOffset>1637</BeginOffset><EndOffset>1685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1637</BeginOffset><EndOffset>1639</EndOffset></Span></Conn>
    <Arg1><Span><Text>Polisiye okuyorlar</Text><BeginOffset>1667</BeginOffset><EndOffset>1685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve ne okuyorlar biliyor musunuz</Text><BeginOffset>1634</BeginOffset><EndOffset>1665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Polisiye okuyorlar</Text><BeginOffset>1667</BeginOffset><EndOffset>1685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onlara köy romanı götürüyorum, kızım biz bunu yaşıyoruz, sen bize cinayet getir diyorlar</Text><BeginOffset>1687</BeginOffset><EndOffset>1779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Polisiye okuyorlar. Ben onlara köy romanı götürüyorum, kızım biz bunu yaşıyoruz, sen bize cinayet getir diyorlar</Text><BeginOffset>1667</BeginOffset><EndOffset>1779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir Şerife ablam var, keçi güderken haftada üç kitap bitiriyor ve katili ellinci sayfada buluyor</Text><BeginOffset>1781</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>güderken</Text><BeginOffset>1808</BeginOffset><EndOffset>1816</EndOffset></Span></Conn>
    <Arg1><Span><Text>haftada üç kitap bitiriyor</Text><BeginOffset>1817</BeginOffset><EndOffset>1843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir Şerife ablam var, keçi güderken</Text><BeginOffset>1781</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1844</BeginOffset><EndOffset>1846</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir Şerife ablam var, keçi güderken haftada üç kitap bitiriyor</Text><BeginOffset>1781</BeginOffset><EndOffset>1843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>katili ellinci sayfada buluyor</Text><BeginOffset>1847</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1888</BeginOffset><EndOffset>1891</EndOffset></Span></Conn>
    <Arg1><Span><Text>Polisiye okuyorlar. Ben onlara köy romanı götürüyorum, kızım biz bunu yaşıyoruz, sen bize cinayet getir diyorlar. Bir Şerife ablam var, keçi güderken haftada üç kitap bitiriyor ve katili ellinci sayfada buluyor</Text><BeginOffset>1667</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erkekler</Text><BeginOffset>1879</BeginOffset><EndOffset>1887</EndOffset></Span><Span><Text>daha çok aşı, budama kitabı alır</Text><BeginOffset>1892</BeginOffset><EndOffset>1924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1945</BeginOffset><EndOffset>1947</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erkekler ise daha çok aşı, budama kitabı alır</Text><BeginOffset>1879</BeginOffset><EndOffset>1924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşk romanı isteyen</Text><BeginOffset>1926</BeginOffset><EndOffset>1944</EndOffset></Span><Span><Text>oluyor</Text><BeginOffset>1948</BeginOffset><EndOffset>1954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>1956</BeginOffset><EndOffset>1962</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aşk romanı isteyen de oluyor</Text><BeginOffset>1926</BeginOffset><EndOffset>1954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu gazeteye sardırıyorlar</Text><BeginOffset>1963</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aşk romanı isteyen de oluyor, yalnız onu gazeteye sardırıyorlar</Text><BeginOffset>1926</BeginOffset><EndOffset>1989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitaplar ne halde dönüyor peki</Text><BeginOffset>1991</BeginOffset><EndOffset>2021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2000</BeginOffset><EndOffset>2002</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşanmış halde dönüyor</Text><BeginOffset>2023</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitaplar ne halde dönüyor peki</Text><BeginOffset>1991</BeginOffset><EndOffset>2021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Yaşanmış halde dönüyor</Text><BeginOffset>2023</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasımda hepsi zeytin kokar, kışın soba kokar</Text><BeginOffset>2047</BeginOffset><EndOffset>2091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kasımda hepsi zeytin kokar, kışın soba kokar</Text><BeginOffset>2047</BeginOffset><EndOffset>2091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarından neler çıkıyor, bir bilseniz, kekik dalı, elektrik faturası, asker fotoğrafı</Text><BeginOffset>2093</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Aralarından neler çıkıyor, bir bilseniz, kekik dalı, elektrik faturası, asker fotoğrafı</Text><BeginOffset>2093</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir romanın son sayfasına biri kurşun kalemle, bu adama varılmaz, yazmış</Text><BeginOffset>2182</BeginOffset><EndOffset>2254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir romanın son sayfasına biri kurşun kalemle, bu adama varılmaz, yazmış</Text><BeginOffset>2182</BeginOffset><EndOffset>2254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altına başka köyden bir başkası, ben vardım, haklısın, diye eklemiş</Text><BeginOffset>2256</BeginOffset><EndOffset>2323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir romanın son sayfasına biri kurşun kalemle, bu adama varılmaz, yazmış. Altına başka köyden bir başkası, ben vardım, haklısın, diye eklemiş</Text><BeginOffset>2182</BeginOffset><EndOffset>2323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normalde silmem lazım, ama elim gitmedi</Text><BeginOffset>2325</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2348</BeginOffset><EndOffset>2351</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normalde silmem lazım</Text><BeginOffset>2325</BeginOffset><EndOffset>2346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elim gitmedi</Text><BeginOffset>2352</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Normalde silmem lazım, ama elim gitmedi</Text><BeginOffset>2325</BeginOffset><EndOffset>2364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin elinde telefon varken bu otobüse hâlâ gerek var mı diyenler çıkıyordur</Text><BeginOffset>2366</BeginOffset><EndOffset>2445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>varken</Text><BeginOffset>2390</BeginOffset><EndOffset>2396</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu otobüse hâlâ gerek var mı diyenler çıkıyordur</Text><BeginOffset>2397</BeginOffset><EndOffset>2445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin elinde telefon varken</Text><BeginOffset>2366</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Herkesin elinde telefon varken bu otobüse hâlâ gerek var mı diyenler çıkıyordur</Text><BeginOffset>2366</BeginOffset><EndOffset>2445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkıyor, özellikle bütçe zamanı çıkıyor</Text><BeginOffset>2447</BeginOffset><EndOffset>2486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hesaplarsanız</Text><BeginOffset>2517</BeginOffset><EndOffset>2530</EndOffset></Span></Conn>
    <Arg1><Span><Text>haklılar da</Text><BeginOffset>2531</BeginOffset><EndOffset>2542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitap başına yaktığım mazotu hesaplarsanız</Text><BeginOffset>2488</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Çıkıyor, özellikle bütçe zamanı çıkıyor</Text><BeginOffset>2447</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitap başına yaktığım mazotu hesaplarsanız haklılar</Text><BeginOffset>2488</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2544</BeginOffset><EndOffset>2549</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kitap başına yaktığım mazotu hesaplarsanız haklılar da</Text><BeginOffset>2488</BeginOffset><EndOffset>2542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı köylerde artık bakkal yok, sağlık evi yok, minibüs haftada bire inmiş</Text><BeginOffset>2550</BeginOffset><EndOffset>2624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Fakat bazı köylerde artık bakkal yok, sağlık evi yok, minibüs haftada bire inmiş</Text><BeginOffset>2544</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devletin oraya bir şey istemeden gelen tek aracı benim</Text><BeginOffset>2626</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>istemeden</Text><BeginOffset>2649</BeginOffset><EndOffset>2658</EndOffset></Span></Conn>
    <Arg1><Span><Text>gelen tek aracı benim</Text><BeginOffset>2659</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devletin oraya bir şey istemeden</Text><BeginOffset>2626</BeginOffset><EndOffset>2658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2682</BeginOffset><EndOffset>2693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat bazı köylerde artık bakkal yok, sağlık evi yok, minibüs haftada bire inmiş. Devletin oraya bir şey istemeden gelen tek aracı benim</Text><BeginOffset>2544</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastane randevusu da alıyorum, dilekçe de yazıyorum, ilaç kutusu da okuyorum</Text><BeginOffset>2694</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>2772</BeginOffset><EndOffset>2778</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dolayısıyla hastane randevusu da alıyorum, dilekçe de yazıyorum, ilaç kutusu da okuyorum</Text><BeginOffset>2682</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kim gelmedi, ona bakıyorum</Text><BeginOffset>2779</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir de kim gelmedi, ona bakıyorum</Text><BeginOffset>2772</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış emekli bir öğretmenimiz, hiç aksatmadığı halde kitabını getirmedi. İçime kurt düştü, muhtarı alıp evine gittim. Adamcağız banyoda düşmüş, bir gündür yerde yatıyor</Text><BeginOffset>2807</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2858</BeginOffset><EndOffset>2863</EndOffset></Span></Conn>
    <Arg1><Span><Text>kitabını getirmedi</Text><BeginOffset>2864</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç aksatmadığı</Text><BeginOffset>2842</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>kitabını getirmedi</Text><BeginOffset>2864</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçime kurt düştü, muhtarı alıp evine gittim</Text><BeginOffset>2884</BeginOffset><EndOffset>2927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2910</BeginOffset><EndOffset>2914</EndOffset></Span></Conn>
    <Arg1><Span><Text>evine gittim</Text><BeginOffset>2915</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçime kurt düştü, muhtarı alıp</Text><BeginOffset>2884</BeginOffset><EndOffset>2914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>kitabını getirmedi. İçime kurt düştü, muhtarı alıp evine gittim</Text><BeginOffset>2864</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamcağız banyoda düşmüş, bir gündür yerde yatıyor</Text><BeginOffset>2929</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adamcağız banyoda düşmüş, bir gündür yerde yatıyor</Text><BeginOffset>2929</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sedyeye koyarlarken bana ne dese beğenirsiniz</Text><BeginOffset>2981</BeginOffset><EndOffset>3026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>koyarlarken</Text><BeginOffset>2989</BeginOffset><EndOffset>3000</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana ne dese beğenirsiniz</Text><BeginOffset>3001</BeginOffset><EndOffset>3026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sedyeye koyarlarken</Text><BeginOffset>2981</BeginOffset><EndOffset>3000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>3006</BeginOffset><EndOffset>3008</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kitap komodinin üstünde, gecikme yazma, diyor</Text><BeginOffset>3028</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sedyeye koyarlarken bana ne dese beğenirsiniz</Text><BeginOffset>2981</BeginOffset><EndOffset>3026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kitap komodinin üstünde, gecikme yazma, diyor</Text><BeginOffset>3028</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süremiz azalıyor</Text><BeginOffset>3075</BeginOffset><EndOffset>3091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Süremiz azalıyor</Text><BeginOffset>3075</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyicilerimiz size kitap göndermek isterse ne yapsın</Text><BeginOffset>3093</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>isterse</Text><BeginOffset>3131</BeginOffset><EndOffset>3138</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne yapsın</Text><BeginOffset>3139</BeginOffset><EndOffset>3148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size kitap göndermek isterse</Text><BeginOffset>3110</BeginOffset><EndOffset>3138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>3139</BeginOffset><EndOffset>3141</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlçe kütüphanesine yollasınlar, bana ulaşır</Text><BeginOffset>3150</BeginOffset><EndOffset>3193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyicilerimiz size kitap göndermek isterse ne yapsın</Text><BeginOffset>3093</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3195</BeginOffset><EndOffset>3200</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlçe kütüphanesine yollasınlar, bana ulaşır</Text><BeginOffset>3150</BeginOffset><EndOffset>3193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ricam olacak, darılmasınlar</Text><BeginOffset>3201</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ancak bir ricam olacak, darılmasınlar</Text><BeginOffset>3195</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bağış yapacağım diye kömürlüğünü boşaltıyor</Text><BeginOffset>3234</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>3259</BeginOffset><EndOffset>3263</EndOffset></Span></Conn>
    <Arg1><Span><Text>kömürlüğünü boşaltıyor</Text><BeginOffset>3264</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bağış yapacağım</Text><BeginOffset>3243</BeginOffset><EndOffset>3258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İnsanlar bağış yapacağım diye kömürlüğünü boşaltıyor</Text><BeginOffset>3234</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize koli koli eski test kitabı, doksanlardan kalma vergi mevzuatı geliyor</Text><BeginOffset>3288</BeginOffset><EndOffset>3362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>İnsanlar bağış yapacağım diye kömürlüğünü boşaltıyor. Bize koli koli eski test kitabı, doksanlardan kalma vergi mevzuatı geliyor</Text><BeginOffset>3234</BeginOffset><EndOffset>3362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atmaya kıyamadıklarını göndereceklerine vermeye kıyamadıkları bir taneyi göndersinler</Text><BeginOffset>3364</BeginOffset><EndOffset>3449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>göndereceklerine</Text><BeginOffset>3387</BeginOffset><EndOffset>3403</EndOffset></Span></Conn>
    <Arg1><Span><Text>vermeye kıyamadıkları bir taneyi göndersinler</Text><BeginOffset>3404</BeginOffset><EndOffset>3449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atmaya kıyamadıklarını göndereceklerine</Text><BeginOffset>3364</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3458</BeginOffset><EndOffset>3460</EndOffset></Span></Conn>
    <Arg1><Span><Text>vermeye kıyamadıkları bir taneyi göndersinler</Text><BeginOffset>3404</BeginOffset><EndOffset>3449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazısı</Text><BeginOffset>3451</BeginOffset><EndOffset>3457</EndOffset></Span><Span><Text>iri olsun</Text><BeginOffset>3461</BeginOffset><EndOffset>3470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>3472</BeginOffset><EndOffset>3476</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazısı da iri olsun</Text><BeginOffset>3451</BeginOffset><EndOffset>3470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okurlarımın çoğu aynı gözlüğü sırayla kullanıyor</Text><BeginOffset>3477</BeginOffset><EndOffset>3525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bir de</Text><BeginOffset>3531</BeginOffset><EndOffset>3537</EndOffset></Span></Conn>
    <Arg1><Span><Text>Atmaya kıyamadıklarını göndereceklerine vermeye kıyamadıkları bir taneyi göndersinler. Yazısı da iri olsun, zira okurlarımın çoğu aynı gözlüğü sırayla kullanıyor</Text><BeginOffset>3364</BeginOffset><EndOffset>3525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ha</Text><BeginOffset>3527</BeginOffset><EndOffset>3529</EndOffset></Span><Span><Text>otobüsün debriyajı gitmek üzere</Text><BeginOffset>3538</BeginOffset><EndOffset>3569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Ha, bir de otobüsün debriyajı gitmek üzere</Text><BeginOffset>3527</BeginOffset><EndOffset>3569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyenler arasında insaflı bir usta varsa ben salı günleri sanayinin önünden geçiyorum</Text><BeginOffset>3571</BeginOffset><EndOffset>3659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3609</BeginOffset><EndOffset>3614</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben salı günleri sanayinin önünden geçiyorum</Text><BeginOffset>3615</BeginOffset><EndOffset>3659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyenler arasında insaflı bir usta varsa</Text><BeginOffset>3571</BeginOffset><EndOffset>3614</EndOffset></Span></Arg2>
  </Relation>
</Document>
