<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen salı sabahı telefonuma, otuz yıllık bir arkadaşımdan dört dakika on iki saniyelik bir sesli mesaj düştü</Text><BeginOffset>26</BeginOffset><EndOffset>135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir şey olduğunu düşünerek toplantıdan çıktım ve yangın merdiveninde dinlemeye koyuldum</Text><BeginOffset>137</BeginOffset><EndOffset>229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>düşünerek</Text><BeginOffset>159</BeginOffset><EndOffset>168</EndOffset></Span></Conn>
    <Arg1><Span><Text>toplantıdan çıktım</Text><BeginOffset>169</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir şey olduğunu düşünerek</Text><BeginOffset>137</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>188</BeginOffset><EndOffset>190</EndOffset></Span></Conn>
    <Arg1><Span><Text>toplantıdan çıktım</Text><BeginOffset>169</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yangın merdiveninde dinlemeye koyuldum</Text><BeginOffset>191</BeginOffset><EndOffset>229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve yangın merdiveninde dinlemeye koyuldum</Text><BeginOffset>188</BeginOffset><EndOffset>229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk dakika, yazmaya üşendiği için ses kaydettiğinin açıklamasına ayrılmıştı</Text><BeginOffset>231</BeginOffset><EndOffset>306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>260</BeginOffset><EndOffset>264</EndOffset></Span></Conn>
    <Arg1><Span><Text>ses kaydettiğinin açıklamasına ayrılmıştı</Text><BeginOffset>265</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazmaya üşendiği</Text><BeginOffset>243</BeginOffset><EndOffset>259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İlk dakika, yazmaya üşendiği için ses kaydettiğinin açıklamasına ayrılmıştı</Text><BeginOffset>231</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci dakikada bir simitçiyle alışveriş yapıldı</Text><BeginOffset>308</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İkinci dakikada bir simitçiyle alışveriş yapıldı</Text><BeginOffset>308</BeginOffset><EndOffset>356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsünde arkadaşım ne diyeceğini unuttu</Text><BeginOffset>358</BeginOffset><EndOffset>400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>402</BeginOffset><EndOffset>407</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk dakika, yazmaya üşendiği için ses kaydettiğinin açıklamasına ayrılmıştı. İkinci dakikada bir simitçiyle alışveriş yapıldı. Üçüncüsünde arkadaşım ne diyeceğini unuttu</Text><BeginOffset>231</BeginOffset><EndOffset>400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cuma günü müsait olup olmadığımı soracakmış</Text><BeginOffset>408</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meğer cuma günü müsait olup olmadığımı soracakmış</Text><BeginOffset>402</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu köşenin okurları teknoloji düşmanı olmadığımı bilir, ama artık birinin bu konuda iki çift laf etmesi gerekiyor</Text><BeginOffset>453</BeginOffset><EndOffset>566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>509</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu köşenin okurları teknoloji düşmanı olmadığımı bilir</Text><BeginOffset>453</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık birinin bu konuda iki çift laf etmesi gerekiyor</Text><BeginOffset>513</BeginOffset><EndOffset>566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu köşenin okurları teknoloji düşmanı olmadığımı bilir, ama artık birinin bu konuda iki çift laf etmesi gerekiyor</Text><BeginOffset>453</BeginOffset><EndOffset>566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesli mesajın bütün cazibesi, zahmeti bir kişiden alıp ötekine yüklemesinde yatıyor</Text><BeginOffset>568</BeginOffset><EndOffset>651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>618</BeginOffset><EndOffset>622</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötekine yüklemesinde yatıyor</Text><BeginOffset>623</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zahmeti bir kişiden alıp</Text><BeginOffset>598</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sesli mesajın bütün cazibesi, zahmeti bir kişiden alıp ötekine yüklemesinde yatıyor</Text><BeginOffset>568</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazan insan düşüncesini toparlamak, fazlasını atmak ve kalanı bir sıraya koymak zorundadır. Konuşan ise bu işlerin tamamını dinleyene havale eder</Text><BeginOffset>653</BeginOffset><EndOffset>798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>705</BeginOffset><EndOffset>707</EndOffset></Span></Conn>
    <Arg1><Span><Text>fazlasını atmak</Text><BeginOffset>689</BeginOffset><EndOffset>704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalanı bir sıraya koymak zorundadır</Text><BeginOffset>708</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>753</BeginOffset><EndOffset>756</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazan insan düşüncesini toparlamak, fazlasını atmak ve kalanı bir sıraya koymak zorundadır</Text><BeginOffset>653</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuşan</Text><BeginOffset>745</BeginOffset><EndOffset>752</EndOffset></Span><Span><Text>bu işlerin tamamını dinleyene havale eder</Text><BeginOffset>757</BeginOffset><EndOffset>798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>800</BeginOffset><EndOffset>804</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazan insan düşüncesini toparlamak, fazlasını atmak ve kalanı bir sıraya koymak zorundadır. Konuşan ise bu işlerin tamamını dinleyene havale eder</Text><BeginOffset>653</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada kazanılmış bir zaman yoktur, sadece el değiştirmiş bir angarya vardır</Text><BeginOffset>805</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani ortada kazanılmış bir zaman yoktur</Text><BeginOffset>800</BeginOffset><EndOffset>839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece el değiştirmiş bir angarya vardır</Text><BeginOffset>841</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>883</BeginOffset><EndOffset>890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani ortada kazanılmış bir zaman yoktur, sadece el değiştirmiş bir angarya vardır</Text><BeginOffset>800</BeginOffset><EndOffset>881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazıya göz gezdirebilirsiniz, sese kulak gezdiremezsiniz</Text><BeginOffset>891</BeginOffset><EndOffset>947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üstelik yazıya göz gezdirebilirsiniz</Text><BeginOffset>883</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sese kulak gezdiremezsiniz</Text><BeginOffset>921</BeginOffset><EndOffset>947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üstelik yazıya göz gezdirebilirsiniz, sese kulak gezdiremezsiniz</Text><BeginOffset>883</BeginOffset><EndOffset>947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç hafta önce söylenmiş bir adresi bulmak için on bir kaydı baştan sona dinlemiş biri olarak konuşuyorum</Text><BeginOffset>949</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>991</BeginOffset><EndOffset>995</EndOffset></Span></Conn>
    <Arg1><Span><Text>on bir kaydı baştan sona dinlemiş biri olarak konuşuyorum</Text><BeginOffset>996</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç hafta önce söylenmiş bir adresi bulmak</Text><BeginOffset>949</BeginOffset><EndOffset>990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç hafta önce söylenmiş bir adresi bulmak için on bir kaydı baştan sona dinlemiş biri olarak konuşuyorum</Text><BeginOffset>949</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adres, tahmin edeceğiniz üzere, on ikincisindeydi</Text><BeginOffset>1055</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>1080</BeginOffset><EndOffset>1085</EndOffset></Span></Conn>
    <Arg1><Span><Text>on ikincisindeydi</Text><BeginOffset>1087</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahmin edeceğiniz</Text><BeginOffset>1062</BeginOffset><EndOffset>1079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adres, tahmin edeceğiniz üzere, on ikincisindeydi</Text><BeginOffset>1055</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem konuşmak istiyoruz, neden birbirimizi aramıyoruz</Text><BeginOffset>1106</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>1106</BeginOffset><EndOffset>1111</EndOffset></Span></Conn>
    <Arg1><Span><Text>neden birbirimizi aramıyoruz</Text><BeginOffset>1132</BeginOffset><EndOffset>1160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>konuşmak istiyoruz</Text><BeginOffset>1112</BeginOffset><EndOffset>1130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Madem konuşmak istiyoruz, neden birbirimizi aramıyoruz</Text><BeginOffset>1106</BeginOffset><EndOffset>1160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dört yaşındaki yeğenim bu soruyu, kendisine mağarada yaşamayı teklif etmişim gibi karşıladı</Text><BeginOffset>1162</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1245</BeginOffset><EndOffset>1249</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşıladı</Text><BeginOffset>1250</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu soruyu, kendisine mağarada yaşamayı teklif etmişim</Text><BeginOffset>1191</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yirmi dört yaşındaki yeğenim bu soruyu, kendisine mağarada yaşamayı teklif etmişim gibi karşıladı</Text><BeginOffset>1162</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun kuşağında habersiz telefon etmek, birinin yatak odasına kapıyı vurmadan girmekle bir tutuluyormuş</Text><BeginOffset>1261</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vurmadan</Text><BeginOffset>1329</BeginOffset><EndOffset>1337</EndOffset></Span></Conn>
    <Arg1><Span><Text>girmekle bir tutuluyormuş</Text><BeginOffset>1338</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin yatak odasına kapıyı vurmadan</Text><BeginOffset>1300</BeginOffset><EndOffset>1337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Dahası</Text><BeginOffset>1365</BeginOffset><EndOffset>1371</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun kuşağında habersiz telefon etmek, birinin yatak odasına kapıyı vurmadan girmekle bir tutuluyormuş</Text><BeginOffset>1261</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>canlı konuşmada karşı tarafın ne diyeceği belli olmuyormuş</Text><BeginOffset>1373</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1433</BeginOffset><EndOffset>1437</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dahası, canlı konuşmada karşı tarafın ne diyeceği belli olmuyormuş</Text><BeginOffset>1365</BeginOffset><EndOffset>1431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meselenin düğümü de burada</Text><BeginOffset>1438</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte meselenin düğümü de burada</Text><BeginOffset>1433</BeginOffset><EndOffset>1464</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesimiz duyulsun istiyoruz, fakat sözümüzün kesilmesini göze alamıyoruz</Text><BeginOffset>1466</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1494</BeginOffset><EndOffset>1499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sesimiz duyulsun istiyoruz</Text><BeginOffset>1466</BeginOffset><EndOffset>1492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözümüzün kesilmesini göze alamıyoruz</Text><BeginOffset>1500</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>1539</BeginOffset><EndOffset>1546</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat sözümüzün kesilmesini göze alamıyoruz</Text><BeginOffset>1494</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sohbet dediğimiz şey tam da o kesintilerden yapılır</Text><BeginOffset>1547</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Halbuki sohbet dediğimiz şey tam da o kesintilerden yapılır</Text><BeginOffset>1539</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdakinin kaşı kalkınca cümlenizi değiştirirsiniz, esnediğini görünce de kısa kesersiniz</Text><BeginOffset>1600</BeginOffset><EndOffset>1694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalkınca</Text><BeginOffset>1621</BeginOffset><EndOffset>1629</EndOffset></Span></Conn>
    <Arg1><Span><Text>cümlenizi değiştirirsiniz</Text><BeginOffset>1630</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdakinin kaşı kalkınca</Text><BeginOffset>1600</BeginOffset><EndOffset>1629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Karşınızdakinin kaşı kalkınca cümlenizi değiştirirsiniz</Text><BeginOffset>1600</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>esnediğini görünce de kısa kesersiniz</Text><BeginOffset>1657</BeginOffset><EndOffset>1694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce de</Text><BeginOffset>1668</BeginOffset><EndOffset>1678</EndOffset></Span></Conn>
    <Arg1><Span><Text>kısa kesersiniz</Text><BeginOffset>1679</BeginOffset><EndOffset>1694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>esnediğini görünce</Text><BeginOffset>1657</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Halbuki sohbet dediğimiz şey tam da o kesintilerden yapılır. Karşınızdakinin kaşı kalkınca cümlenizi değiştirirsiniz, esnediğini görünce de kısa kesersiniz</Text><BeginOffset>1539</BeginOffset><EndOffset>1694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün yaptığımız, sırayla kürsüye çıkmaktan ibaret</Text><BeginOffset>1696</BeginOffset><EndOffset>1746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün yaptığımız, sırayla kürsüye çıkmaktan ibaret</Text><BeginOffset>1696</BeginOffset><EndOffset>1746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Türün kendi ustaları da yetişti</Text><BeginOffset>1748</BeginOffset><EndOffset>1779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Türün kendi ustaları da yetişti</Text><BeginOffset>1748</BeginOffset><EndOffset>1779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tefrikacılar tek bir olayı on dört ayrı kayıtta anlatıyor</Text><BeginOffset>1781</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tefrikacılar tek bir olayı on dört ayrı kayıtta anlatıyor</Text><BeginOffset>1781</BeginOffset><EndOffset>1838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yürüyüşçülerin mesajlarından rüzgâr dışında bir şey anlaşılmıyor</Text><BeginOffset>1840</BeginOffset><EndOffset>1904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tefrikacılar tek bir olayı on dört ayrı kayıtta anlatıyor. Yürüyüşçülerin mesajlarından rüzgâr dışında bir şey anlaşılmıyor</Text><BeginOffset>1781</BeginOffset><EndOffset>1904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En çok fısıltıcılardan çekiniyorum</Text><BeginOffset>1906</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>En çok fısıltıcılardan çekiniyorum</Text><BeginOffset>1906</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı yorgan altından gönderdikleri kek tarifi bile fidye talebini andırıyor</Text><BeginOffset>1942</BeginOffset><EndOffset>2024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gece yarısı yorgan altından gönderdikleri kek tarifi bile fidye talebini andırıyor</Text><BeginOffset>1942</BeginOffset><EndOffset>2024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygulamaları yapanlar durumun farkında olmalı, zira kayıtların yanına bir hızlandırma düğmesi eklediler</Text><BeginOffset>2026</BeginOffset><EndOffset>2129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2073</BeginOffset><EndOffset>2077</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uygulamaları yapanlar durumun farkında olmalı</Text><BeginOffset>2026</BeginOffset><EndOffset>2071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıtların yanına bir hızlandırma düğmesi eklediler</Text><BeginOffset>2078</BeginOffset><EndOffset>2129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>2131</BeginOffset><EndOffset>2136</EndOffset></Span></Conn>
    <Arg1><Span><Text>zira kayıtların yanına bir hızlandırma düğmesi eklediler</Text><BeginOffset>2073</BeginOffset><EndOffset>2129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yakınlarımızı iki kat hızla, çizgi film sincabı sesiyle dinliyoruz</Text><BeginOffset>2137</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Artık en yakınlarımızı iki kat hızla, çizgi film sincabı sesiyle dinliyoruz</Text><BeginOffset>2131</BeginOffset><EndOffset>2206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanıdığım, kız kardeşinin boşanma kararını bu şekilde öğrendiğini ve haberi bir türlü ciddiye alamadığını anlattı</Text><BeginOffset>2208</BeginOffset><EndOffset>2325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2278</BeginOffset><EndOffset>2280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir tanıdığım, kız kardeşinin boşanma kararını bu şekilde öğrendiğini</Text><BeginOffset>2208</BeginOffset><EndOffset>2277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haberi bir türlü ciddiye alamadığını anlattı</Text><BeginOffset>2281</BeginOffset><EndOffset>2325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir tanıdığım, kız kardeşinin boşanma kararını bu şekilde öğrendiğini ve haberi bir türlü ciddiye alamadığını anlattı</Text><BeginOffset>2208</BeginOffset><EndOffset>2325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir özellik de sesi kendiliğinden yazıya döküyor</Text><BeginOffset>2327</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>zira kayıtların yanına bir hızlandırma düğmesi eklediler</Text><BeginOffset>2073</BeginOffset><EndOffset>2129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir özellik de sesi kendiliğinden yazıya döküyor</Text><BeginOffset>2327</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Bir başka deyişle</Text><BeginOffset>2382</BeginOffset><EndOffset>2399</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni bir özellik de sesi kendiliğinden yazıya döküyor</Text><BeginOffset>2327</BeginOffset><EndOffset>2380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biri yazmamak için konuşuyor, öbürü dinlememek için okuyor</Text><BeginOffset>2401</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2415</BeginOffset><EndOffset>2419</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşuyor</Text><BeginOffset>2420</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazmamak</Text><BeginOffset>2406</BeginOffset><EndOffset>2414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bir başka deyişle, biri yazmamak için konuşuyor</Text><BeginOffset>2382</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öbürü dinlememek için okuyor</Text><BeginOffset>2431</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2448</BeginOffset><EndOffset>2452</EndOffset></Span></Conn>
    <Arg1><Span><Text>okuyor</Text><BeginOffset>2453</BeginOffset><EndOffset>2459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinlememek</Text><BeginOffset>2437</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Bir başka deyişle, biri yazmamak için konuşuyor, öbürü dinlememek için okuyor</Text><BeginOffset>2382</BeginOffset><EndOffset>2459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binlerce mühendisin emeğiyle, başladığımız noktaya biraz daha bozuk bir imlayla dönmüş bulunuyoruz</Text><BeginOffset>2461</BeginOffset><EndOffset>2559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2561</BeginOffset><EndOffset>2571</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binlerce mühendisin emeğiyle, başladığımız noktaya biraz daha bozuk bir imlayla dönmüş bulunuyoruz</Text><BeginOffset>2461</BeginOffset><EndOffset>2559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haksızlık etmek de istemem</Text><BeginOffset>2572</BeginOffset><EndOffset>2598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Öte yandan haksızlık etmek de istemem</Text><BeginOffset>2561</BeginOffset><EndOffset>2598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu icadın kimlere ne kapılar açtığını görüyorum</Text><BeginOffset>2600</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu icadın kimlere ne kapılar açtığını görüyorum</Text><BeginOffset>2600</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Apartmanımızın emektarı Hatice Hanım okula hiç gönderilmemiş. Almanya'daki oğluna eskiden komşulara yazdırarak haber yollar iken şimdi aklına estikçe kendi sesiyle azar gönderiyor</Text><BeginOffset>2649</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Apartmanımızın emektarı Hatice Hanım okula hiç gönderilmemiş</Text><BeginOffset>2649</BeginOffset><EndOffset>2709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Almanya'daki oğluna eskiden komşulara yazdırarak haber yollar iken şimdi aklına estikçe kendi sesiyle azar gönderiyor</Text><BeginOffset>2711</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yazdırarak</Text><BeginOffset>2749</BeginOffset><EndOffset>2759</EndOffset></Span></Conn>
    <Arg1><Span><Text>haber yollar iken</Text><BeginOffset>2760</BeginOffset><EndOffset>2777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Almanya'daki oğluna eskiden komşulara yazdırarak</Text><BeginOffset>2711</BeginOffset><EndOffset>2759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>2773</BeginOffset><EndOffset>2777</EndOffset></Span></Conn>
    <Arg1><Span><Text>şimdi aklına estikçe kendi sesiyle azar gönderiyor</Text><BeginOffset>2778</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Almanya'daki oğluna eskiden komşulara yazdırarak haber yollar</Text><BeginOffset>2711</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>estikçe</Text><BeginOffset>2791</BeginOffset><EndOffset>2798</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi sesiyle azar gönderiyor</Text><BeginOffset>2799</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi aklına estikçe</Text><BeginOffset>2778</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Aynı şekilde</Text><BeginOffset>2830</BeginOffset><EndOffset>2842</EndOffset></Span></Conn>
    <Arg1><Span><Text>Almanya'daki oğluna eskiden komşulara yazdırarak haber yollar iken şimdi aklına estikçe kendi sesiyle azar gönderiyor</Text><BeginOffset>2711</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözleri seçmeyen ya da elleri titreyen pek çok yaşlı da aile sohbetine o küçük mikrofon sayesinde katılabiliyor</Text><BeginOffset>2844</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>2957</BeginOffset><EndOffset>2963</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı şekilde, gözleri seçmeyen ya da elleri titreyen pek çok yaşlı da aile sohbetine o küçük mikrofon sayesinde katılabiliyor</Text><BeginOffset>2830</BeginOffset><EndOffset>2955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin, insanın ancak başına gelince anladığı bir tarafı var</Text><BeginOffset>2964</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelince</Text><BeginOffset>2991</BeginOffset><EndOffset>2998</EndOffset></Span></Conn>
    <Arg1><Span><Text>anladığı bir tarafı var</Text><BeginOffset>2999</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak başına gelince</Text><BeginOffset>2978</BeginOffset><EndOffset>2998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir de işin, insanın ancak başına gelince anladığı bir tarafı var</Text><BeginOffset>2957</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemi kaybedeli iki yıl oluyor. Ondan kalan mektupları bir kez bile açmadım. Buna karşılık, pazardan dönerken kaydettiği, enginarın fiyatından yakınan üç dakikalık mesajı ezbere biliyorum</Text><BeginOffset>3024</BeginOffset><EndOffset>3212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kaybedeli</Text><BeginOffset>3031</BeginOffset><EndOffset>3040</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki yıl oluyor</Text><BeginOffset>3041</BeginOffset><EndOffset>3055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemi kaybedeli</Text><BeginOffset>3024</BeginOffset><EndOffset>3040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annemi kaybedeli iki yıl oluyor</Text><BeginOffset>3024</BeginOffset><EndOffset>3055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan kalan mektupları bir kez bile açmadım</Text><BeginOffset>3057</BeginOffset><EndOffset>3100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>Buna karşılık</Text><BeginOffset>3102</BeginOffset><EndOffset>3115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ondan kalan mektupları bir kez bile açmadım</Text><BeginOffset>3057</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pazardan dönerken kaydettiği, enginarın fiyatından yakınan üç dakikalık mesajı ezbere biliyorum</Text><BeginOffset>3117</BeginOffset><EndOffset>3212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dönerken</Text><BeginOffset>3126</BeginOffset><EndOffset>3134</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydettiği, enginarın fiyatından yakınan üç dakikalık mesajı ezbere biliyorum</Text><BeginOffset>3135</BeginOffset><EndOffset>3212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna karşılık, pazardan dönerken</Text><BeginOffset>3102</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Buna karşılık, pazardan dönerken kaydettiği, enginarın fiyatından yakınan üç dakikalık mesajı ezbere biliyorum</Text><BeginOffset>3102</BeginOffset><EndOffset>3212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arada poşetleri öbür eline alıyor, soluklanıyor, bir kediye laf atıyor</Text><BeginOffset>3214</BeginOffset><EndOffset>3284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Arada poşetleri öbür eline alıyor</Text><BeginOffset>3214</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soluklanıyor</Text><BeginOffset>3249</BeginOffset><EndOffset>3261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>soluklanıyor</Text><BeginOffset>3249</BeginOffset><EndOffset>3261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kediye laf atıyor</Text><BeginOffset>3263</BeginOffset><EndOffset>3284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arada poşetleri öbür eline alıyor, soluklanıyor, bir kediye laf atıyor</Text><BeginOffset>3214</BeginOffset><EndOffset>3284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vaktiyle beni çileden çıkaran bütün o boşluklar bugün kaydın en kıymetli yerleri</Text><BeginOffset>3286</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>O halde</Text><BeginOffset>3368</BeginOffset><EndOffset>3375</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öte yandan haksızlık etmek de istemem. Bu icadın kimlere ne kapılar açtığını görüyorum. Apartmanımızın emektarı Hatice Hanım okula hiç gönderilmemiş. Almanya'daki oğluna eskiden komşulara yazdırarak haber yollar iken şimdi aklına estikçe kendi sesiyle azar gönderiyor. Aynı şekilde, gözleri seçmeyen ya da elleri titreyen pek çok yaşlı da aile sohbetine o küçük mikrofon sayesinde katılabiliyor. Bir de işin, insanın ancak başına gelince anladığı bir tarafı var. Annemi kaybedeli iki yıl oluyor. Ondan kalan mektupları bir kez bile açmadım. Buna karşılık, pazardan dönerken kaydettiği, enginarın fiyatından yakınan üç dakikalık mesajı ezbere biliyorum. Arada poşetleri öbür eline alıyor, soluklanıyor, bir kediye laf atıyor. Vaktiyle beni çileden çıkaran bütün o boşluklar bugün kaydın en kıymetli yerleri</Text><BeginOffset>2561</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yasaklamak yerine birkaç kuralda anlaşalım</Text><BeginOffset>3376</BeginOffset><EndOffset>3418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>3387</BeginOffset><EndOffset>3393</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç kuralda anlaşalım</Text><BeginOffset>3394</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde yasaklamak</Text><BeginOffset>3368</BeginOffset><EndOffset>3386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>birkaç kuralda anlaşalım</Text><BeginOffset>3394</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde saat, adres veya hesap numarası geçen her şey yazılsın</Text><BeginOffset>3420</BeginOffset><EndOffset>3481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İçinde saat, adres veya hesap numarası geçen her şey yazılsın</Text><BeginOffset>3420</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı tek kelime olan sorular için kimsenin dört dakikası alınmasın</Text><BeginOffset>3483</BeginOffset><EndOffset>3551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Cevabı tek kelime olan sorular için kimsenin dört dakikası alınmasın</Text><BeginOffset>3483</BeginOffset><EndOffset>3551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İş arkadaşlarına, ev sahiplerine ve veli gruplarına ses gönderilmesin</Text><BeginOffset>3553</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>3624</BeginOffset><EndOffset>3632</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçinde saat, adres veya hesap numarası geçen her şey yazılsın. Cevabı tek kelime olan sorular için kimsenin dört dakikası alınmasın. İş arkadaşlarına, ev sahiplerine ve veli gruplarına ses gönderilmesin</Text><BeginOffset>3420</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilgi yazıyla gitsin, ses hatır sormaya kalsın</Text><BeginOffset>3633</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Kısacası bilgi yazıyla gitsin</Text><BeginOffset>3624</BeginOffset><EndOffset>3653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses hatır sormaya kalsın</Text><BeginOffset>3655</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>Kısacası bilgi yazıyla gitsin, ses hatır sormaya kalsın</Text><BeginOffset>3624</BeginOffset><EndOffset>3679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneler bütün bu hükümlerden muaftır</Text><BeginOffset>3681</BeginOffset><EndOffset>3717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Anneler bütün bu hükümlerden muaftır</Text><BeginOffset>3681</BeginOffset><EndOffset>3717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diledikleri kadar uzatabilirler</Text><BeginOffset>3719</BeginOffset><EndOffset>3750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3731</BeginOffset><EndOffset>3736</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzatabilirler</Text><BeginOffset>3737</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diledikleri</Text><BeginOffset>3719</BeginOffset><EndOffset>3730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anneler bütün bu hükümlerden muaftır; diledikleri kadar uzatabilirler</Text><BeginOffset>3681</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşıma gelince, kendisine cevabımı aynı gün ilettim</Text><BeginOffset>3752</BeginOffset><EndOffset>3807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arkadaşıma gelince, kendisine cevabımı aynı gün ilettim</Text><BeginOffset>3752</BeginOffset><EndOffset>3807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı dakika sürdü</Text><BeginOffset>3809</BeginOffset><EndOffset>3826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altı dakika sürdü</Text><BeginOffset>3809</BeginOffset><EndOffset>3826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cuma günü müsait değildim</Text><BeginOffset>3828</BeginOffset><EndOffset>3853</EndOffset></Span></Arg2>
  </Relation>
</Document>
