<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bizim sınıfta her şeyi ilk fark eden Defne'dir</Text><BeginOffset>15</BeginOffset><EndOffset>61</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulun bahçesindeki yaşlı köpek Paşa'nın perşembe günleri ortadan kaybolduğunu da o fark etti</Text><BeginOffset>63</BeginOffset><EndOffset>156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okulun bahçesindeki yaşlı köpek Paşa'nın perşembe günleri ortadan kaybolduğunu da o fark etti</Text><BeginOffset>63</BeginOffset><EndOffset>156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar ve tost kenarlarını toplardı</Text><BeginOffset>158</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>220</BeginOffset><EndOffset>222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar</Text><BeginOffset>158</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tost kenarlarını toplardı</Text><BeginOffset>223</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar ve tost kenarlarını toplardı</Text><BeginOffset>158</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zil çalsa bile kulağını oynatmazdı</Text><BeginOffset>250</BeginOffset><EndOffset>284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çalsa bile</Text><BeginOffset>254</BeginOffset><EndOffset>264</EndOffset></Span></Conn>
    <Arg1><Span><Text>kulağını oynatmazdı</Text><BeginOffset>265</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zil çalsa</Text><BeginOffset>250</BeginOffset><EndOffset>259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>286</BeginOffset><EndOffset>289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar ve tost kenarlarını toplardı. Zil çalsa bile kulağını oynatmazdı</Text><BeginOffset>158</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perşembeleri öğle teneffüsünde paspas hep boş oluyordu</Text><BeginOffset>290</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama perşembeleri öğle teneffüsünde paspas hep boş oluyordu</Text><BeginOffset>286</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne bunu ispatlamak için matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>346</BeginOffset><EndOffset>440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>368</BeginOffset><EndOffset>372</EndOffset></Span></Conn>
    <Arg1><Span><Text>matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>373</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne bunu ispatlamak</Text><BeginOffset>346</BeginOffset><EndOffset>367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Defne bunu ispatlamak için matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>346</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben olsam beş gün bile tutamazdım</Text><BeginOffset>442</BeginOffset><EndOffset>475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsam</Text><BeginOffset>446</BeginOffset><EndOffset>451</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş gün bile tutamazdım</Text><BeginOffset>452</BeginOffset><EndOffset>475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben olsam</Text><BeginOffset>442</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ama perşembeleri öğle teneffüsünde paspas hep boş oluyordu. Defne bunu ispatlamak için matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>286</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen üç kişilik bir dedektiflik bürosu kurduk</Text><BeginOffset>477</BeginOffset><EndOffset>523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hemen üç kişilik bir dedektiflik bürosu kurduk</Text><BeginOffset>477</BeginOffset><EndOffset>523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir onun olduğu için Defne başkan oldu</Text><BeginOffset>525</BeginOffset><EndOffset>565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>543</BeginOffset><EndOffset>547</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defne başkan oldu</Text><BeginOffset>548</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir onun olduğu</Text><BeginOffset>525</BeginOffset><EndOffset>542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fikir onun olduğu için Defne başkan oldu</Text><BeginOffset>525</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert'i, dedesinin dürbününü getirebileceğini söyleyince aramıza aldık</Text><BeginOffset>567</BeginOffset><EndOffset>636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>söyleyince</Text><BeginOffset>612</BeginOffset><EndOffset>622</EndOffset></Span></Conn>
    <Arg1><Span><Text>aramıza aldık</Text><BeginOffset>623</BeginOffset><EndOffset>636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert'i, dedesinin dürbününü getirebileceğini söyleyince</Text><BeginOffset>567</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>652</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mert'i, dedesinin dürbününü getirebileceğini söyleyince aramıza aldık</Text><BeginOffset>567</BeginOffset><EndOffset>636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim görevim</Text><BeginOffset>638</BeginOffset><EndOffset>651</EndOffset></Span><Span><Text>olanları yazmaktı</Text><BeginOffset>656</BeginOffset><EndOffset>673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>yani</Text><BeginOffset>675</BeginOffset><EndOffset>679</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim görevim ise olanları yazmaktı</Text><BeginOffset>638</BeginOffset><EndOffset>673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda işimi yapıyorum</Text><BeginOffset>680</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim görevim ise olanları yazmaktı, yani şu anda işimi yapıyorum</Text><BeginOffset>638</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk toplantıda herkes kendi tahminini açıkladı</Text><BeginOffset>705</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlk toplantıda herkes kendi tahminini açıkladı</Text><BeginOffset>705</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi ve haftada bir merkeze rapor vermeye gidiyordu</Text><BeginOffset>753</BeginOffset><EndOffset>844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>798</BeginOffset><EndOffset>800</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi</Text><BeginOffset>753</BeginOffset><EndOffset>797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftada bir merkeze rapor vermeye gidiyordu</Text><BeginOffset>801</BeginOffset><EndOffset>844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi ve haftada bir merkeze rapor vermeye gidiyordu</Text><BeginOffset>753</BeginOffset><EndOffset>844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben başka bir okulda da çalıştığını düşünüyordum</Text><BeginOffset>846</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi ve haftada bir merkeze rapor vermeye gidiyordu. Ben başka bir okulda da çalıştığını düşünüyordum</Text><BeginOffset>753</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne, kanıt olmadan konuşmanın ayıp olduğunu söyledi</Text><BeginOffset>896</BeginOffset><EndOffset>949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>909</BeginOffset><EndOffset>916</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşmanın ayıp olduğunu söyledi</Text><BeginOffset>917</BeginOffset><EndOffset>949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne, kanıt olmadan</Text><BeginOffset>896</BeginOffset><EndOffset>916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Defne, kanıt olmadan konuşmanın ayıp olduğunu söyledi</Text><BeginOffset>896</BeginOffset><EndOffset>949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı ve okul öğlen dağıldı</Text><BeginOffset>951</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1007</BeginOffset><EndOffset>1009</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı</Text><BeginOffset>951</BeginOffset><EndOffset>1006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okul öğlen dağıldı</Text><BeginOffset>1010</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı ve okul öğlen dağıldı</Text><BeginOffset>951</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne'nin liseye giden ablasını, bir haftalık harçlığımız karşılığında bizimle gelmeye razı ettik</Text><BeginOffset>1030</BeginOffset><EndOffset>1127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1129</BeginOffset><EndOffset>1134</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defne'nin liseye giden ablasını, bir haftalık harçlığımız karşılığında bizimle gelmeye razı ettik</Text><BeginOffset>1030</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annelerimiz caddeyi tek başımıza geçmemize izin vermiyor</Text><BeginOffset>1135</BeginOffset><EndOffset>1191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü annelerimiz caddeyi tek başımıza geçmemize izin vermiyor</Text><BeginOffset>1129</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat tam yarımda Paşa gerindi, esnedi ve parmaklıkların arasından dışarı süzüldü</Text><BeginOffset>1193</BeginOffset><EndOffset>1273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Saat tam yarımda Paşa gerindi</Text><BeginOffset>1193</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>esnedi</Text><BeginOffset>1224</BeginOffset><EndOffset>1230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1231</BeginOffset><EndOffset>1233</EndOffset></Span></Conn>
    <Arg1><Span><Text>esnedi</Text><BeginOffset>1224</BeginOffset><EndOffset>1230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmaklıkların arasından dışarı süzüldü</Text><BeginOffset>1234</BeginOffset><EndOffset>1273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1279</BeginOffset><EndOffset>1281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat tam yarımda Paşa gerindi, esnedi ve parmaklıkların arasından dışarı süzüldü</Text><BeginOffset>1193</BeginOffset><EndOffset>1273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1275</BeginOffset><EndOffset>1278</EndOffset></Span><Span><Text>çöp kutularının arkasına saklanarak peşine düştük</Text><BeginOffset>1282</BeginOffset><EndOffset>1331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>saklanarak</Text><BeginOffset>1307</BeginOffset><EndOffset>1317</EndOffset></Span></Conn>
    <Arg1><Span><Text>peşine düştük</Text><BeginOffset>1318</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz de çöp kutularının arkasına saklanarak</Text><BeginOffset>1275</BeginOffset><EndOffset>1317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1333</BeginOffset><EndOffset>1340</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de çöp kutularının arkasına saklanarak peşine düştük</Text><BeginOffset>1275</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saklanmamıza hiç gerek yoktu</Text><BeginOffset>1341</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Aslında saklanmamıza hiç gerek yoktu</Text><BeginOffset>1333</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kere bile arkasına bakmadı</Text><BeginOffset>1371</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir kere bile arkasına bakmadı</Text><BeginOffset>1371</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı ışıkta bekledi, yeşil yanınca herkesle birlikte karşıya geçti</Text><BeginOffset>1403</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kırmızı ışıkta bekledi</Text><BeginOffset>1403</BeginOffset><EndOffset>1425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeşil yanınca herkesle birlikte karşıya geçti</Text><BeginOffset>1427</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yanınca</Text><BeginOffset>1433</BeginOffset><EndOffset>1440</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkesle birlikte karşıya geçti</Text><BeginOffset>1441</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeşil yanınca</Text><BeginOffset>1427</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırmızı ışıkta bekledi, yeşil yanınca herkesle birlikte karşıya geçti</Text><BeginOffset>1403</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabın önünden bile durmadan geçtiğine göre çok önemli bir işi olmalıydı</Text><BeginOffset>1474</BeginOffset><EndOffset>1547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>durmadan</Text><BeginOffset>1495</BeginOffset><EndOffset>1503</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçtiğine göre</Text><BeginOffset>1504</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabın önünden bile durmadan</Text><BeginOffset>1474</BeginOffset><EndOffset>1503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>göre</Text><BeginOffset>1514</BeginOffset><EndOffset>1518</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok önemli bir işi olmalıydı</Text><BeginOffset>1519</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabın önünden bile durmadan geçtiğine</Text><BeginOffset>1474</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Kasabın önünden bile durmadan geçtiğine göre çok önemli bir işi olmalıydı</Text><BeginOffset>1474</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dakika yürüdükten sonra bahçesinde çam ağaçları olan, sarı, büyük bir binaya vardık</Text><BeginOffset>1549</BeginOffset><EndOffset>1638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1573</BeginOffset><EndOffset>1578</EndOffset></Span></Conn>
    <Arg1><Span><Text>bahçesinde çam ağaçları olan, sarı, büyük bir binaya vardık</Text><BeginOffset>1579</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dakika yürüdükten</Text><BeginOffset>1549</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bahçesinde çam ağaçları olan, sarı, büyük bir binaya vardık</Text><BeginOffset>1579</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapısında "Belediye Huzurevi" yazıyordu</Text><BeginOffset>1640</BeginOffset><EndOffset>1679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kapısında "Belediye Huzurevi" yazıyordu</Text><BeginOffset>1640</BeginOffset><EndOffset>1679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa ön kapıya gitmek yerine binanın yanına dolandı ve alt kattaki pencerelerden birinin altına oturdu</Text><BeginOffset>1681</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1703</BeginOffset><EndOffset>1709</EndOffset></Span></Conn>
    <Arg1><Span><Text>binanın yanına dolandı</Text><BeginOffset>1710</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa ön kapıya gitmek</Text><BeginOffset>1681</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1733</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa ön kapıya gitmek yerine binanın yanına dolandı</Text><BeginOffset>1681</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt kattaki pencerelerden birinin altına oturdu</Text><BeginOffset>1736</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve alt kattaki pencerelerden birinin altına oturdu</Text><BeginOffset>1733</BeginOffset><EndOffset>1783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez havladı</Text><BeginOffset>1785</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Biraz sonra</Text><BeginOffset>1802</BeginOffset><EndOffset>1813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kez havladı</Text><BeginOffset>1785</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencere açıldı, içeriden bembeyaz bıyıklı bir baş uzandı</Text><BeginOffset>1814</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biraz sonra pencere açıldı</Text><BeginOffset>1802</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeriden bembeyaz bıyıklı bir baş uzandı</Text><BeginOffset>1830</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>içeriden bembeyaz bıyıklı bir baş uzandı</Text><BeginOffset>1830</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert dürbünü ters tuttuğundan önce kimseyi seçemedi</Text><BeginOffset>1872</BeginOffset><EndOffset>1923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>tuttuğundan</Text><BeginOffset>1890</BeginOffset><EndOffset>1901</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce kimseyi seçemedi</Text><BeginOffset>1902</BeginOffset><EndOffset>1923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert dürbünü ters tuttuğundan</Text><BeginOffset>1872</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1925</BeginOffset><EndOffset>1928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mert dürbünü ters tuttuğundan önce kimseyi seçemedi</Text><BeginOffset>1872</BeginOffset><EndOffset>1923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne'nin ablası bir çığlık attı</Text><BeginOffset>1929</BeginOffset><EndOffset>1961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama Defne'nin ablası bir çığlık attı</Text><BeginOffset>1925</BeginOffset><EndOffset>1961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu Hüsnü Amca</Text><BeginOffset>1965</BeginOffset><EndOffset>1978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu Hüsnü Amca</Text><BeginOffset>1965</BeginOffset><EndOffset>1978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sizin kadarken okulun hademesiydi</Text><BeginOffset>1980</BeginOffset><EndOffset>2017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kadarken</Text><BeginOffset>1990</BeginOffset><EndOffset>1998</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulun hademesiydi</Text><BeginOffset>1999</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sizin kadarken</Text><BeginOffset>1980</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ben sizin kadarken okulun hademesiydi</Text><BeginOffset>1980</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa'yı kömürlükte bulup biberonla o büyütmüştü</Text><BeginOffset>2019</BeginOffset><EndOffset>2066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bulup</Text><BeginOffset>2038</BeginOffset><EndOffset>2043</EndOffset></Span></Conn>
    <Arg1><Span><Text>biberonla o büyütmüştü</Text><BeginOffset>2044</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa'yı kömürlükte bulup</Text><BeginOffset>2019</BeginOffset><EndOffset>2043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>2068</BeginOffset><EndOffset>2073</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama Defne'nin ablası bir çığlık attı.
— Bu Hüsnü Amca! Ben sizin kadarken okulun hademesiydi. Paşa'yı kömürlükte bulup biberonla o büyütmüştü</Text><BeginOffset>1925</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saklanmanın bir anlamı kalmamıştı</Text><BeginOffset>2074</BeginOffset><EndOffset>2107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Artık saklanmanın bir anlamı kalmamıştı</Text><BeginOffset>2068</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıların arasından çıktık ve pencerenin önüne dizildik</Text><BeginOffset>2109</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2136</BeginOffset><EndOffset>2138</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çalıların arasından çıktık</Text><BeginOffset>2109</BeginOffset><EndOffset>2135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencerenin önüne dizildik</Text><BeginOffset>2139</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çalıların arasından çıktık ve pencerenin önüne dizildik</Text><BeginOffset>2109</BeginOffset><EndOffset>2164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hüsnü Amca formalarımızı görünce o kadar sevindi ki az kalsın saksıyı deviriyordu</Text><BeginOffset>2166</BeginOffset><EndOffset>2247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>2191</BeginOffset><EndOffset>2198</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kadar sevindi ki</Text><BeginOffset>2199</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hüsnü Amca formalarımızı görünce</Text><BeginOffset>2166</BeginOffset><EndOffset>2198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>2199</BeginOffset><EndOffset>2206</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2215</BeginOffset><EndOffset>2217</EndOffset></Span></Conn>
    <Arg1><Span><Text>sevindi</Text><BeginOffset>2207</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>az kalsın saksıyı deviriyordu</Text><BeginOffset>2218</BeginOffset><EndOffset>2247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hüsnü Amca formalarımızı görünce o kadar sevindi ki az kalsın saksıyı deviriyordu</Text><BeginOffset>2166</BeginOffset><EndOffset>2247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize her şeyi anlattı</Text><BeginOffset>2249</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bize her şeyi anlattı</Text><BeginOffset>2249</BeginOffset><EndOffset>2270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bacakları tutmaz olunca üç yıl önce buraya yerleşmiş. Paşa onu aylarca aramış, sonunda nasıl yaptıysa izini bulmuş. Fakat kurallara göre binaya hayvan girmesi yasakmış. Bu yüzden pencereden görüşüyorlarmış</Text><BeginOffset>2272</BeginOffset><EndOffset>2477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>2289</BeginOffset><EndOffset>2295</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç yıl önce buraya yerleşmiş</Text><BeginOffset>2296</BeginOffset><EndOffset>2324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bacakları tutmaz olunca</Text><BeginOffset>2272</BeginOffset><EndOffset>2295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bacakları tutmaz olunca üç yıl önce buraya yerleşmiş</Text><BeginOffset>2272</BeginOffset><EndOffset>2324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa onu aylarca aramış, sonunda nasıl yaptıysa izini bulmuş</Text><BeginOffset>2326</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2351</BeginOffset><EndOffset>2358</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa onu aylarca aramış</Text><BeginOffset>2326</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasıl yaptıysa izini bulmuş</Text><BeginOffset>2359</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2388</BeginOffset><EndOffset>2393</EndOffset></Span></Conn>
    <Arg1><Span><Text>sonunda nasıl yaptıysa izini bulmuş</Text><BeginOffset>2351</BeginOffset><EndOffset>2386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurallara göre binaya hayvan girmesi yasakmış</Text><BeginOffset>2394</BeginOffset><EndOffset>2439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2441</BeginOffset><EndOffset>2450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat kurallara göre binaya hayvan girmesi yasakmış</Text><BeginOffset>2388</BeginOffset><EndOffset>2439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencereden görüşüyorlarmış</Text><BeginOffset>2451</BeginOffset><EndOffset>2477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden pencereden görüşüyorlarmış</Text><BeginOffset>2441</BeginOffset><EndOffset>2477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki niye yalnız perşembeleri geliyor? diye sordum</Text><BeginOffset>2481</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Peki niye yalnız perşembeleri geliyor? diye sordum</Text><BeginOffset>2481</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köpekler takvim bilmez ki</Text><BeginOffset>2533</BeginOffset><EndOffset>2558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Köpekler takvim bilmez ki</Text><BeginOffset>2533</BeginOffset><EndOffset>2558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Perşembe burada ziyaret günü, dedi Hüsnü Amca</Text><BeginOffset>2562</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Perşembe burada ziyaret günü, dedi Hüsnü Amca</Text><BeginOffset>2562</BeginOffset><EndOffset>2607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkese birileri gelirken ben odamda otururdum</Text><BeginOffset>2609</BeginOffset><EndOffset>2655</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>gelirken</Text><BeginOffset>2626</BeginOffset><EndOffset>2634</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben odamda otururdum</Text><BeginOffset>2635</BeginOffset><EndOffset>2655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkese birileri gelirken</Text><BeginOffset>2609</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Herkese birileri gelirken ben odamda otururdum</Text><BeginOffset>2609</BeginOffset><EndOffset>2655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herhalde o günler üzüldüğümü anladı</Text><BeginOffset>2657</BeginOffset><EndOffset>2692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>2694</BeginOffset><EndOffset>2700</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herhalde o günler üzüldüğümü anladı</Text><BeginOffset>2657</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğlen köfte çıkıyor tabii</Text><BeginOffset>2701</BeginOffset><EndOffset>2726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir de öğlen köfte çıkıyor tabii</Text><BeginOffset>2694</BeginOffset><EndOffset>2726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönüş yolunda kimse konuşmadı</Text><BeginOffset>2728</BeginOffset><EndOffset>2757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dönüş yolunda kimse konuşmadı</Text><BeginOffset>2728</BeginOffset><EndOffset>2757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olay çözülmüştü, ama nedense hiçbirimiz sevinemiyorduk</Text><BeginOffset>2759</BeginOffset><EndOffset>2813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2776</BeginOffset><EndOffset>2779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Olay çözülmüştü</Text><BeginOffset>2759</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nedense hiçbirimiz sevinemiyorduk</Text><BeginOffset>2780</BeginOffset><EndOffset>2813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dönüş yolunda kimse konuşmadı. Olay çözülmüştü, ama nedense hiçbirimiz sevinemiyorduk</Text><BeginOffset>2728</BeginOffset><EndOffset>2813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün Defne sınıfa yeni bir çizelgeyle geldi</Text><BeginOffset>2815</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün Defne sınıfa yeni bir çizelgeyle geldi</Text><BeginOffset>2815</BeginOffset><EndOffset>2864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu seferkinde yirmi sekiz kişinin adı ve yıl sonuna kadarki bütün perşembeler vardı</Text><BeginOffset>2866</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu seferkinde yirmi sekiz kişinin adı ve yıl sonuna kadarki bütün perşembeler vardı</Text><BeginOffset>2866</BeginOffset><EndOffset>2949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenimiz çizelgeyi inceledi, gözüne toz kaçtığı için biraz pencereden dışarı baktı, sonra da müdürle konuşmaya gitti</Text><BeginOffset>2951</BeginOffset><EndOffset>3071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Öğretmenimiz çizelgeyi inceledi</Text><BeginOffset>2951</BeginOffset><EndOffset>2982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözüne toz kaçtığı için biraz pencereden dışarı baktı</Text><BeginOffset>2984</BeginOffset><EndOffset>3037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3003</BeginOffset><EndOffset>3007</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz pencereden dışarı baktı</Text><BeginOffset>3008</BeginOffset><EndOffset>3037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözüne toz kaçtığı</Text><BeginOffset>2984</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>3039</BeginOffset><EndOffset>3047</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözüne toz kaçtığı için biraz pencereden dışarı baktı</Text><BeginOffset>2984</BeginOffset><EndOffset>3037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müdürle konuşmaya gitti</Text><BeginOffset>3048</BeginOffset><EndOffset>3071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3073</BeginOffset><EndOffset>3078</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenimiz çizelgeyi inceledi, gözüne toz kaçtığı için biraz pencereden dışarı baktı, sonra da müdürle konuşmaya gitti</Text><BeginOffset>2951</BeginOffset><EndOffset>3071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her hafta dört kişi, bir veliyle birlikte huzurevine gidiyoruz</Text><BeginOffset>3079</BeginOffset><EndOffset>3141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi her hafta dört kişi, bir veliyle birlikte huzurevine gidiyoruz</Text><BeginOffset>3073</BeginOffset><EndOffset>3141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolu bilmemize rağmen Paşa hep en önde yürüyor</Text><BeginOffset>3143</BeginOffset><EndOffset>3189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>3158</BeginOffset><EndOffset>3164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa hep en önde yürüyor</Text><BeginOffset>3165</BeginOffset><EndOffset>3189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolu bilmemize</Text><BeginOffset>3143</BeginOffset><EndOffset>3157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3208</BeginOffset><EndOffset>3212</EndOffset></Span></Conn>
    <Arg1><Span><Text>belediyeye bir dilekçe de yazdık</Text><BeginOffset>3213</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yasağın kalkması</Text><BeginOffset>3191</BeginOffset><EndOffset>3207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3236</BeginOffset><EndOffset>3238</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi her hafta dört kişi, bir veliyle birlikte huzurevine gidiyoruz. Yolu bilmemize rağmen Paşa hep en önde yürüyor</Text><BeginOffset>3073</BeginOffset><EndOffset>3189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yasağın kalkması için belediyeye bir dilekçe</Text><BeginOffset>3191</BeginOffset><EndOffset>3235</EndOffset></Span><Span><Text>yazdık</Text><BeginOffset>3239</BeginOffset><EndOffset>3245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yasağın kalkması için belediyeye bir dilekçe de yazdık</Text><BeginOffset>3191</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap gelirse onu da bu deftere eklerim</Text><BeginOffset>3247</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelirse</Text><BeginOffset>3253</BeginOffset><EndOffset>3260</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu da bu deftere eklerim</Text><BeginOffset>3261</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap gelirse</Text><BeginOffset>3247</BeginOffset><EndOffset>3260</EndOffset></Span></Arg2>
  </Relation>
</Document>
