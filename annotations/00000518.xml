<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Okurlarımdan bir edebiyat öğretmeni, geçen hafta bana otuz iki kompozisyon gönderdi</Text><BeginOffset>17</BeginOffset><EndOffset>100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onuncu sınıf öğrencilerinden unutamadıkları bir bayram sabahını anlatmalarını istemiş</Text><BeginOffset>102</BeginOffset><EndOffset>187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onuncu sınıf öğrencilerinden unutamadıkları bir bayram sabahını anlatmalarını istemiş</Text><BeginOffset>102</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıtların yirmi altısında tek bir yazım yanlışı yok</Text><BeginOffset>189</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Kâğıtların yirmi altısında tek bir yazım yanlışı yok</Text><BeginOffset>189</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinde mutfaktan mis gibi kokular yükseliyor ve hepsinin sonunda paylaşmanın önemi bir kez daha anlaşılıyor</Text><BeginOffset>243</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>290</BeginOffset><EndOffset>292</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsinde mutfaktan mis gibi kokular yükseliyor</Text><BeginOffset>243</BeginOffset><EndOffset>289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsinin sonunda paylaşmanın önemi bir kez daha anlaşılıyor</Text><BeginOffset>293</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kâğıtların yirmi altısında tek bir yazım yanlışı yok. Hepsinde mutfaktan mis gibi kokular yükseliyor ve hepsinin sonunda paylaşmanın önemi bir kez daha anlaşılıyor</Text><BeginOffset>189</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenimiz önce sevinmiş, sonra aynı büyükannenin on dört ayrı evde aynı cümleyi kurduğunu fark etmiş</Text><BeginOffset>354</BeginOffset><EndOffset>457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>382</BeginOffset><EndOffset>387</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenimiz önce sevinmiş</Text><BeginOffset>354</BeginOffset><EndOffset>380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı büyükannenin on dört ayrı evde aynı cümleyi kurduğunu fark etmiş</Text><BeginOffset>388</BeginOffset><EndOffset>457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Anlayacağınız</Text><BeginOffset>459</BeginOffset><EndOffset>472</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıtların yirmi altısında tek bir yazım yanlışı yok. Hepsinde mutfaktan mis gibi kokular yükseliyor ve hepsinin sonunda paylaşmanın önemi bir kez daha anlaşılıyor. Öğretmenimiz önce sevinmiş, sonra aynı büyükannenin on dört ayrı evde aynı cümleyi kurduğunu fark etmiş</Text><BeginOffset>189</BeginOffset><EndOffset>457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklar hatıralarını yapay zekâya yazdırmış</Text><BeginOffset>474</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Anlayacağınız, çocuklar hatıralarını yapay zekâya yazdırmış</Text><BeginOffset>459</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki yıllık öğretmenim, ilk defa kime not verdiğimi bilmiyorum" diyor mektubunda</Text><BeginOffset>521</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıllık öğretmenim</Text><BeginOffset>521</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk defa kime not verdiğimi bilmiyorum" diyor mektubunda</Text><BeginOffset>550</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıllık öğretmenim, ilk defa kime not verdiğimi bilmiyorum" diyor mektubunda</Text><BeginOffset>521</BeginOffset><EndOffset>606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençlere kızmadan önce biraz insaflı olalım</Text><BeginOffset>608</BeginOffset><EndOffset>651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>626</BeginOffset><EndOffset>630</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz insaflı olalım</Text><BeginOffset>631</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençlere kızmadan</Text><BeginOffset>608</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gençlere kızmadan önce biraz insaflı olalım</Text><BeginOffset>608</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim kuşak da dönem ödevini ansiklopediden satır satır kopyalar, güzel görünsün diye kapağına kenar süsü yapardı</Text><BeginOffset>653</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bizim kuşak da dönem ödevini ansiklopediden satır satır kopyalar</Text><BeginOffset>653</BeginOffset><EndOffset>717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güzel görünsün diye kapağına kenar süsü yapardı</Text><BeginOffset>719</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>734</BeginOffset><EndOffset>738</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapağına kenar süsü yapardı</Text><BeginOffset>739</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güzel görünsün</Text><BeginOffset>719</BeginOffset><EndOffset>733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bizim kuşak da dönem ödevini ansiklopediden satır satır kopyalar, güzel görünsün diye kapağına kenar süsü yapardı</Text><BeginOffset>653</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resim ödevlerimin çoğunu ablam çizmiştir</Text><BeginOffset>768</BeginOffset><EndOffset>808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>810</BeginOffset><EndOffset>814</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim kuşak da dönem ödevini ansiklopediden satır satır kopyalar, güzel görünsün diye kapağına kenar süsü yapardı. Resim ödevlerimin çoğunu ablam çizmiştir</Text><BeginOffset>653</BeginOffset><EndOffset>808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hile yeni değil</Text><BeginOffset>815</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>832</BeginOffset><EndOffset>835</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani hile yeni değil</Text><BeginOffset>810</BeginOffset><EndOffset>830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eskiden hilenin de bir zahmeti vardı ve insan kopyalarken ister istemez bir şeyler öğrenirdi</Text><BeginOffset>836</BeginOffset><EndOffset>928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>873</BeginOffset><EndOffset>875</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama eskiden hilenin de bir zahmeti vardı</Text><BeginOffset>832</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan kopyalarken ister istemez bir şeyler öğrenirdi</Text><BeginOffset>876</BeginOffset><EndOffset>928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kopyalarken</Text><BeginOffset>882</BeginOffset><EndOffset>893</EndOffset></Span></Conn>
    <Arg1><Span><Text>ister istemez bir şeyler öğrenirdi</Text><BeginOffset>894</BeginOffset><EndOffset>928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kopyalarken</Text><BeginOffset>882</BeginOffset><EndOffset>893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve insan kopyalarken ister istemez bir şeyler öğrenirdi</Text><BeginOffset>873</BeginOffset><EndOffset>928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güney Amerika'nın akarsularını bugün hâlâ sayabiliyorsam bunu o uzun kış gecelerine borçluyum</Text><BeginOffset>930</BeginOffset><EndOffset>1023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>sayabiliyorsam</Text><BeginOffset>972</BeginOffset><EndOffset>986</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu o uzun kış gecelerine borçluyum</Text><BeginOffset>987</BeginOffset><EndOffset>1023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güney Amerika'nın akarsularını bugün hâlâ sayabiliyorsam</Text><BeginOffset>930</BeginOffset><EndOffset>986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>1025</BeginOffset><EndOffset>1030</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama eskiden hilenin de bir zahmeti vardı ve insan kopyalarken ister istemez bir şeyler öğrenirdi. Güney Amerika'nın akarsularını bugün hâlâ sayabiliyorsam bunu o uzun kış gecelerine borçluyum</Text><BeginOffset>832</BeginOffset><EndOffset>1023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>metin, öğrencinin gözüne bile uğramadan öğretmenin masasına gidiyor</Text><BeginOffset>1031</BeginOffset><EndOffset>1098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>uğramadan</Text><BeginOffset>1061</BeginOffset><EndOffset>1070</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğretmenin masasına gidiyor</Text><BeginOffset>1071</BeginOffset><EndOffset>1098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencinin gözüne bile uğramadan</Text><BeginOffset>1038</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Artık metin, öğrencinin gözüne bile uğramadan öğretmenin masasına gidiyor</Text><BeginOffset>1025</BeginOffset><EndOffset>1098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul yönetimlerinin ilk tepkisi, tahmin edeceğiniz üzere, yasaklamak oldu</Text><BeginOffset>1100</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Okul yönetimlerinin ilk tepkisi, tahmin edeceğiniz üzere, yasaklamak oldu</Text><BeginOffset>1100</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı özel okullar makine yazısını yakaladığını iddia eden programlara avuç dolusu para ödüyor</Text><BeginOffset>1175</BeginOffset><EndOffset>1268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bazı özel okullar makine yazısını yakaladığını iddia eden programlara avuç dolusu para ödüyor</Text><BeginOffset>1175</BeginOffset><EndOffset>1268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merak edip bunlardan birine 1998'de yayımlanmış bir yazımı verdim</Text><BeginOffset>1270</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>edip</Text><BeginOffset>1276</BeginOffset><EndOffset>1280</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunlardan birine 1998'de yayımlanmış bir yazımı verdim</Text><BeginOffset>1281</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merak edip</Text><BeginOffset>1270</BeginOffset><EndOffset>1280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>Merak edip bunlardan birine 1998'de yayımlanmış bir yazımı verdim</Text><BeginOffset>1270</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzde seksen ihtimalle robotmuşum</Text><BeginOffset>1337</BeginOffset><EndOffset>1370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yüzde seksen ihtimalle robotmuşum</Text><BeginOffset>1337</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben buna gülüp geçebilirim, fakat ödevini alnının teriyle yazdığı halde disipline gönderilen on beş yaşındaki bir çocuk gülemez</Text><BeginOffset>1372</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1400</BeginOffset><EndOffset>1405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben buna gülüp geçebilirim</Text><BeginOffset>1372</BeginOffset><EndOffset>1398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ödevini alnının teriyle yazdığı halde disipline gönderilen on beş yaşındaki bir çocuk gülemez</Text><BeginOffset>1406</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1438</BeginOffset><EndOffset>1443</EndOffset></Span></Conn>
    <Arg1><Span><Text>disipline gönderilen on beş yaşındaki bir çocuk gülemez</Text><BeginOffset>1444</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat ödevini alnının teriyle yazdığı</Text><BeginOffset>1400</BeginOffset><EndOffset>1437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>1501</BeginOffset><EndOffset>1508</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat ödevini alnının teriyle yazdığı halde disipline gönderilen on beş yaşındaki bir çocuk gülemez</Text><BeginOffset>1400</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>velilerden, çocuklarının suçlanmamak için yazılarına bilerek imla hatası serpiştirdiğini duyuyorum</Text><BeginOffset>1509</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1546</BeginOffset><EndOffset>1550</EndOffset></Span></Conn>
    <Arg1><Span><Text>yazılarına bilerek imla hatası serpiştirdiğini duyuyorum</Text><BeginOffset>1551</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suçlanmamak</Text><BeginOffset>1534</BeginOffset><EndOffset>1545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bilerek</Text><BeginOffset>1562</BeginOffset><EndOffset>1569</EndOffset></Span></Conn>
    <Arg1><Span><Text>imla hatası serpiştirdiğini duyuyorum</Text><BeginOffset>1570</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazılarına bilerek</Text><BeginOffset>1551</BeginOffset><EndOffset>1569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Nitekim velilerden, çocuklarının suçlanmamak için yazılarına bilerek imla hatası serpiştirdiğini duyuyorum</Text><BeginOffset>1501</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğitim tarihimizde böyle bir başarı görülmemiştir</Text><BeginOffset>1609</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Okul yönetimlerinin ilk tepkisi, tahmin edeceğiniz üzere, yasaklamak oldu. Bazı özel okullar makine yazısını yakaladığını iddia eden programlara avuç dolusu para ödüyor. Merak edip bunlardan birine 1998'de yayımlanmış bir yazımı verdim. Yüzde seksen ihtimalle robotmuşum. Ben buna gülüp geçebilirim, fakat ödevini alnının teriyle yazdığı halde disipline gönderilen on beş yaşındaki bir çocuk gülemez. Nitekim velilerden, çocuklarının suçlanmamak için yazılarına bilerek imla hatası serpiştirdiğini duyuyorum. Eğitim tarihimizde böyle bir başarı görülmemiştir</Text><BeginOffset>1100</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşı cephede iyimserler var</Text><BeginOffset>1660</BeginOffset><EndOffset>1688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Karşı cephede iyimserler var</Text><BeginOffset>1660</BeginOffset><EndOffset>1688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara göre hesap makinesi matematiği nasıl öldürmediyse bu araçlar da yazıyı öldürmeyecek</Text><BeginOffset>1690</BeginOffset><EndOffset>1780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1728</BeginOffset><EndOffset>1733</EndOffset></Span><Span><Text>öldürmediyse</Text><BeginOffset>1734</BeginOffset><EndOffset>1746</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu araçlar da yazıyı öldürmeyecek</Text><BeginOffset>1747</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara göre hesap makinesi matematiği nasıl öldürmediyse</Text><BeginOffset>1690</BeginOffset><EndOffset>1746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onlara göre hesap makinesi matematiği nasıl öldürmediyse bu araçlar da yazıyı öldürmeyecek</Text><BeginOffset>1690</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benzetme kulağa hoş geliyor, ne var ki önemli bir ayrıntıyı atlıyor</Text><BeginOffset>1782</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ne var ki</Text><BeginOffset>1811</BeginOffset><EndOffset>1820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benzetme kulağa hoş geliyor</Text><BeginOffset>1782</BeginOffset><EndOffset>1809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önemli bir ayrıntıyı atlıyor</Text><BeginOffset>1821</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ne var ki önemli bir ayrıntıyı atlıyor</Text><BeginOffset>1811</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesap makinesini çocuğun eline çarpım tablosunu öğrendikten sonra veriyoruz</Text><BeginOffset>1851</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1911</BeginOffset><EndOffset>1916</EndOffset></Span></Conn>
    <Arg1><Span><Text>veriyoruz</Text><BeginOffset>1917</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesap makinesini çocuğun eline çarpım tablosunu öğrendikten</Text><BeginOffset>1851</BeginOffset><EndOffset>1910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Dahası</Text><BeginOffset>1928</BeginOffset><EndOffset>1934</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hesap makinesini çocuğun eline çarpım tablosunu öğrendikten sonra veriyoruz</Text><BeginOffset>1851</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazmak hazır bir düşünceyi kâğıda geçirmekten ibaret değildir</Text><BeginOffset>1936</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Dahası, yazmak hazır bir düşünceyi kâğıda geçirmekten ibaret değildir</Text><BeginOffset>1928</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan ne düşündüğünü çoğu zaman cümleyle boğuşurken keşfeder</Text><BeginOffset>1999</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>boğuşurken</Text><BeginOffset>2040</BeginOffset><EndOffset>2050</EndOffset></Span></Conn>
    <Arg1><Span><Text>keşfeder</Text><BeginOffset>2051</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne düşündüğünü çoğu zaman cümleyle boğuşurken</Text><BeginOffset>2005</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>oturduğumda</Text><BeginOffset>2075</BeginOffset><EndOffset>2086</EndOffset></Span></Conn>
    <Arg1><Span><Text>yasaktan yanaydım mesela</Text><BeginOffset>2087</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu yazıya oturduğumda</Text><BeginOffset>2065</BeginOffset><EndOffset>2086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>mesela</Text><BeginOffset>2105</BeginOffset><EndOffset>2111</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsan ne düşündüğünü çoğu zaman cümleyle boğuşurken keşfeder</Text><BeginOffset>1999</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bu yazıya oturduğumda yasaktan yanaydım</Text><BeginOffset>2061</BeginOffset><EndOffset>2104</EndOffset></Span><Span><Text>Üçüncü paragrafta fikrim değişti</Text><BeginOffset>2113</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben bu yazıya oturduğumda yasaktan yanaydım mesela</Text><BeginOffset>2061</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü paragrafta fikrim değişti</Text><BeginOffset>2113</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İnsan ne düşündüğünü çoğu zaman cümleyle boğuşurken keşfeder. Ben bu yazıya oturduğumda yasaktan yanaydım mesela. Üçüncü paragrafta fikrim değişti</Text><BeginOffset>1999</BeginOffset><EndOffset>2145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O boğuşmayı başkasına devretmek, spor salonuna gidip ağırlıkları vinçle kaldırmaya benziyor</Text><BeginOffset>2147</BeginOffset><EndOffset>2238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2194</BeginOffset><EndOffset>2199</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağırlıkları vinçle kaldırmaya benziyor</Text><BeginOffset>2200</BeginOffset><EndOffset>2238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>spor salonuna gidip</Text><BeginOffset>2180</BeginOffset><EndOffset>2199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O boğuşmayı başkasına devretmek, spor salonuna gidip ağırlıkları vinçle kaldırmaya benziyor</Text><BeginOffset>2147</BeginOffset><EndOffset>2238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağırlık kalkıyor kalkmasına ama kolunuz olduğu gibi kalıyor</Text><BeginOffset>2240</BeginOffset><EndOffset>2299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2268</BeginOffset><EndOffset>2271</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağırlık kalkıyor kalkmasına</Text><BeginOffset>2240</BeginOffset><EndOffset>2267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolunuz olduğu gibi kalıyor</Text><BeginOffset>2272</BeginOffset><EndOffset>2299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bir de</Text><BeginOffset>2306</BeginOffset><EndOffset>2312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dahası, yazmak hazır bir düşünceyi kâğıda geçirmekten ibaret değildir. İnsan ne düşündüğünü çoğu zaman cümleyle boğuşurken keşfeder. Ben bu yazıya oturduğumda yasaktan yanaydım mesela. Üçüncü paragrafta fikrim değişti. O boğuşmayı başkasına devretmek, spor salonuna gidip ağırlıkları vinçle kaldırmaya benziyor. Ağırlık kalkıyor kalkmasına ama kolunuz olduğu gibi kalıyor</Text><BeginOffset>1928</BeginOffset><EndOffset>2299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin</Text><BeginOffset>2301</BeginOffset><EndOffset>2305</EndOffset></Span><Span><Text>adalet boyutu var</Text><BeginOffset>2313</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşin bir de adalet boyutu var</Text><BeginOffset>2301</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hali vakti yerinde ailelerin çocukları yıllardır özel öğretmenlerin elinden çıkma ödevlerle takdirname topluyordu. Kimse de buna kriz demiyordu. Aynı hizmet kapıcının oğlunun telefonuna bedava inince birdenbire akademik dürüstlüğü hatırladık</Text><BeginOffset>2332</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Hali vakti yerinde ailelerin çocukları yıllardır özel öğretmenlerin elinden çıkma ödevlerle takdirname topluyordu</Text><BeginOffset>2332</BeginOffset><EndOffset>2445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse de buna kriz demiyordu</Text><BeginOffset>2447</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Hali vakti yerinde ailelerin çocukları yıllardır özel öğretmenlerin elinden çıkma ödevlerle takdirname topluyordu. Kimse de buna kriz demiyordu</Text><BeginOffset>2332</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı hizmet kapıcının oğlunun telefonuna bedava inince birdenbire akademik dürüstlüğü hatırladık</Text><BeginOffset>2477</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>inince</Text><BeginOffset>2525</BeginOffset><EndOffset>2531</EndOffset></Span></Conn>
    <Arg1><Span><Text>birdenbire akademik dürüstlüğü hatırladık</Text><BeginOffset>2532</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı hizmet kapıcının oğlunun telefonuna bedava inince</Text><BeginOffset>2477</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Aynı hizmet kapıcının oğlunun telefonuna bedava inince birdenbire akademik dürüstlüğü hatırladık</Text><BeginOffset>2477</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evinde soru soracak tek bir yetişkin bulunmayan bir çocuk için, gece yarısı aynı konuyu beşinci kez bıkmadan anlatan bir yardımcı büyük nimettir</Text><BeginOffset>2575</BeginOffset><EndOffset>2719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bıkmadan</Text><BeginOffset>2675</BeginOffset><EndOffset>2683</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlatan bir yardımcı büyük nimettir</Text><BeginOffset>2684</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evinde soru soracak tek bir yetişkin bulunmayan bir çocuk için, gece yarısı aynı konuyu beşinci kez bıkmadan</Text><BeginOffset>2575</BeginOffset><EndOffset>2683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Evinde soru soracak tek bir yetişkin bulunmayan bir çocuk için, gece yarısı aynı konuyu beşinci kez bıkmadan anlatan bir yardımcı büyük nimettir</Text><BeginOffset>2575</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu elinden almaya benim gönlüm razı değil</Text><BeginOffset>2721</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2765</BeginOffset><EndOffset>2772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu elinden almaya benim gönlüm razı değil</Text><BeginOffset>2721</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne yapmalı</Text><BeginOffset>2773</BeginOffset><EndOffset>2783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2773</BeginOffset><EndOffset>2775</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence ödevin kendisini değiştirmek zorundayız</Text><BeginOffset>2785</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse ne yapmalı</Text><BeginOffset>2765</BeginOffset><EndOffset>2783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bence ödevin kendisini değiştirmek zorundayız</Text><BeginOffset>2785</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazı sınıfta, kalemle ve öğretmenin gözü önünde yazılsın</Text><BeginOffset>2832</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yazı sınıfta, kalemle ve öğretmenin gözü önünde yazılsın</Text><BeginOffset>2832</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Not temize çekilmiş son kâğıda değil, karalanmış müsveddelere verilsin</Text><BeginOffset>2890</BeginOffset><EndOffset>2960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Not temize çekilmiş son kâğıda değil, karalanmış müsveddelere verilsin</Text><BeginOffset>2890</BeginOffset><EndOffset>2960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk evde makineden yardım aldıysa bunu saklamasın, tahtaya kalkıp onun nerede yanıldığını anlatsın</Text><BeginOffset>2962</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>aldıysa</Text><BeginOffset>2990</BeginOffset><EndOffset>2997</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu saklamasın, tahtaya kalkıp onun nerede yanıldığını anlatsın</Text><BeginOffset>2998</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde makineden yardım aldıysa</Text><BeginOffset>2968</BeginOffset><EndOffset>2997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>bunu saklamasın</Text><BeginOffset>2998</BeginOffset><EndOffset>3013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahtaya kalkıp onun nerede yanıldığını anlatsın</Text><BeginOffset>3015</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalkıp</Text><BeginOffset>3023</BeginOffset><EndOffset>3029</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun nerede yanıldığını anlatsın</Text><BeginOffset>3030</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahtaya kalkıp</Text><BeginOffset>3015</BeginOffset><EndOffset>3029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Yazı sınıfta, kalemle ve öğretmenin gözü önünde yazılsın. Not temize çekilmiş son kâğıda değil, karalanmış müsveddelere verilsin. Çocuk evde makineden yardım aldıysa bunu saklamasın, tahtaya kalkıp onun nerede yanıldığını anlatsın</Text><BeginOffset>2832</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hiçbiri kırk beş kişilik sınıflarda kolay değil, biliyorum</Text><BeginOffset>3064</BeginOffset><EndOffset>3131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunların hiçbiri kırk beş kişilik sınıflarda kolay değil, biliyorum</Text><BeginOffset>3064</BeginOffset><EndOffset>3131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haftada otuz saat derse giren bir öğretmenden iki yüz öğrencinin müsveddesini okumasını bekleyemezsiniz</Text><BeginOffset>3133</BeginOffset><EndOffset>3236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>3238</BeginOffset><EndOffset>3245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hiçbiri kırk beş kişilik sınıflarda kolay değil, biliyorum. Haftada otuz saat derse giren bir öğretmenden iki yüz öğrencinin müsveddesini okumasını bekleyemezsiniz</Text><BeginOffset>3064</BeginOffset><EndOffset>3236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yeni sorunumuz, dönüp dolaşıp en eski eksiğimize dayanıyor</Text><BeginOffset>3246</BeginOffset><EndOffset>3307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonuçta en yeni sorunumuz, dönüp dolaşıp en eski eksiğimize dayanıyor</Text><BeginOffset>3238</BeginOffset><EndOffset>3307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sıraya bir tablet koyacağımıza her okula üç öğretmen daha atasaydık bugün bu kadar çaresiz olmazdık</Text><BeginOffset>3309</BeginOffset><EndOffset>3412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>koyacağımıza</Text><BeginOffset>3331</BeginOffset><EndOffset>3343</EndOffset></Span></Conn>
    <Arg1><Span><Text>her okula üç öğretmen daha atasaydık</Text><BeginOffset>3344</BeginOffset><EndOffset>3380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sıraya bir tablet koyacağımıza</Text><BeginOffset>3309</BeginOffset><EndOffset>3343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>atasaydık</Text><BeginOffset>3371</BeginOffset><EndOffset>3380</EndOffset></Span></Conn>
    <Arg1><Span><Text>bugün bu kadar çaresiz olmazdık</Text><BeginOffset>3381</BeginOffset><EndOffset>3412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sıraya bir tablet koyacağımıza her okula üç öğretmen daha atasaydık</Text><BeginOffset>3309</BeginOffset><EndOffset>3380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her sıraya bir tablet koyacağımıza her okula üç öğretmen daha atasaydık bugün bu kadar çaresiz olmazdık</Text><BeginOffset>3309</BeginOffset><EndOffset>3412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye kalan altı kompozisyonu da okudum</Text><BeginOffset>3414</BeginOffset><EndOffset>3454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geriye kalan altı kompozisyonu da okudum</Text><BeginOffset>3414</BeginOffset><EndOffset>3454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Noktalama perişan, bağlaçların yarısı yanlış yazılmış</Text><BeginOffset>3456</BeginOffset><EndOffset>3509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Noktalama perişan</Text><BeginOffset>3456</BeginOffset><EndOffset>3473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bağlaçların yarısı yanlış yazılmış</Text><BeginOffset>3475</BeginOffset><EndOffset>3509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Noktalama perişan, bağlaçların yarısı yanlış yazılmış</Text><BeginOffset>3456</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinde bir oğlan, babası vardiyada olduğu için bayram namazına komşuyla gittiğini anlatıyor</Text><BeginOffset>3511</BeginOffset><EndOffset>3603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3554</BeginOffset><EndOffset>3558</EndOffset></Span></Conn>
    <Arg1><Span><Text>bayram namazına komşuyla gittiğini anlatıyor</Text><BeginOffset>3559</BeginOffset><EndOffset>3603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babası vardiyada olduğu</Text><BeginOffset>3530</BeginOffset><EndOffset>3553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Birinde bir oğlan, babası vardiyada olduğu için bayram namazına komşuyla gittiğini anlatıyor</Text><BeginOffset>3511</BeginOffset><EndOffset>3603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkışta herkes kendi babasının elini öperken o, ayakkabısını arıyormuş gibi oyalanmış</Text><BeginOffset>3605</BeginOffset><EndOffset>3690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>öperken</Text><BeginOffset>3642</BeginOffset><EndOffset>3649</EndOffset></Span></Conn>
    <Arg1><Span><Text>o, ayakkabısını arıyormuş gibi oyalanmış</Text><BeginOffset>3650</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkışta herkes kendi babasının elini öperken</Text><BeginOffset>3605</BeginOffset><EndOffset>3649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>3676</BeginOffset><EndOffset>3680</EndOffset></Span></Conn>
    <Arg1><Span><Text>oyalanmış</Text><BeginOffset>3681</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayakkabısını arıyormuş</Text><BeginOffset>3653</BeginOffset><EndOffset>3675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>3692</BeginOffset><EndOffset>3699</EndOffset></Span></Conn>
    <Arg1><Span><Text>o, ayakkabısını arıyormuş gibi oyalanmış</Text><BeginOffset>3650</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayakkabıları ayağındaymış</Text><BeginOffset>3700</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Halbuki ayakkabıları ayağındaymış</Text><BeginOffset>3692</BeginOffset><EndOffset>3725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gündür bu cümleyi düşünüyorum</Text><BeginOffset>3727</BeginOffset><EndOffset>3759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Üç gündür bu cümleyi düşünüyorum</Text><BeginOffset>3727</BeginOffset><EndOffset>3759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmeni ona yetmiş vermiş</Text><BeginOffset>3761</BeginOffset><EndOffset>3788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Öğretmeni ona yetmiş vermiş</Text><BeginOffset>3761</BeginOffset><EndOffset>3788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocam, haddim değil ama o kâğıda bir daha bakın</Text><BeginOffset>3790</BeginOffset><EndOffset>3837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3810</BeginOffset><EndOffset>3813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hocam, haddim değil</Text><BeginOffset>3790</BeginOffset><EndOffset>3809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kâğıda bir daha bakın</Text><BeginOffset>3814</BeginOffset><EndOffset>3837</EndOffset></Span></Arg2>
  </Relation>
</Document>
